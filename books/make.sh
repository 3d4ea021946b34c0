#!/usr/bin/env bash
# Computes the opening books afresh: books/make.sh [LUDUS [LUDUS_SAMPLES]]. Needs jq. If it is stopped, it carries on.
set -euo pipefail
ludus=${1:-ludus}
samples=${2:-$ludus-samples}
books=$(dirname "$0")
work=${BOOK_WORK:-target/books}
mkdir -p "$work"

proved='def proved: {status, winner, length} | with_entries(select(.value != null));'

# Connect Four: every position of five discs is searched, and the shorter ones follow from those.
for discs in 5 4 3 2 1 0; do
    known=()
    ((discs == 5)) || known=(--known "$work/connect-four-$((discs + 1)).jsonl")
    "$ludus" split connect-four --depth $discs |
        "$ludus" solve - --json --no-book "${known[@]}" --checkpoint "$work/connect-four-$discs.checkpoint" \
            >"$work/connect-four-$discs.jsonl"
done
jq -c "$proved {position} + proved" "$work"/connect-four-[0-5].jsonl >"$work/connect-four.jsonl"

# The winner of every first move, for a game and some sizes.
openings() {
    local game=$1
    for size in "${@:2}"; do
        "$ludus" analyze "$game" --size "$size" --json --no-book --time 3h --checkpoint "$work/$game-$size.checkpoint"
    done | jq -c "$proved {position} + proved + {moves: [.moves[] | {move} + proved]}" >"$work/$game.jsonl"
}
openings hex 6 7 8
openings y 9 10 11

# The positions of Black's win that were hard to prove, for a book and a variant.
gomoku() {
    [[ -s $work/$1.jsonl ]] || "$samples" gomoku-book --seed 0 --count 1 "game: gomoku; variant: $2" >"$work/$1.jsonl"
}
gomoku gomoku standard
gomoku gomoku-freestyle freestyle

mv "$work"/{connect-four,hex,y,gomoku,gomoku-freestyle}.jsonl "$books"
