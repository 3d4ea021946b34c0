//! The other names of ludus's words, and suggestions for misspelt ones.

use std::sync::LazyLock;

use super::fold;
use crate::text::Text;
use crate::value::Player;

/// Each word, then its Portuguese name and any others. Where words share a name, the first has it unless the
/// context asks for another.
const OTHER_NAMES: &[(&str, &str)] = &[
    // Keys.
    ("game", "jogo"),
    ("size", "tamanho dimensão"),
    ("board", "tabuleiro diagrama posição diagram"),
    ("moves", "jogadas lances"),
    ("to-move", "joga jogam a-jogar vez quem-joga tomove to-play turn"),
    ("title", "título"),
    ("note", "nota"),
    ("date", "data"),
    ("players", "jogadores"),
    ("marks", "marcas"),
    ("expect", "esperado espera"),
    ("dead", "mortas"),
    ("dead-count", "contar-mortas"),
    ("rows", "linhas"),
    ("columns", "colunas cols"),
    ("heaps", "pilhas montes colunas piles columns"),
    ("rule", "regra"),
    ("spots", "pontos"),
    ("regions", "regiões"),
    ("map", "mapa"),
    ("borders", "fronteiras"),
    ("impartial", "imparcial"),
    ("connect", "em-linha"),
    ("variant", "variante"),
    ("opening", "abertura"),
    ("swap", "troca trocar"),
    ("diagonals", "diagonais"),
    ("in-hand", "na-mão"),
    ("quiet", "calmas"),
    ("lines", "traços linhas"),
    ("score", "pontuação"),
    ("sectors", "setores sectores"),
    ("black-target", "alvo-negras"),
    ("white-target", "alvo-brancas"),
    ("box", "caixa caixas boxes"),
    ("digits", "algarismos dígitos"),
    ("candidates", "candidatos"),
    ("fleet", "frota navios ships"),
    ("cuts", "cortes"),
    ("cut", "corte"),
    ("pieces", "pedaços fatias"),
    // Players and pieces.
    ("black", "negras pretas negro preto negra preta"),
    ("white", "brancas branco branca"),
    ("grey", "cinzentas cinzento cinzenta gray"),
    ("red", "vermelhas vermelho vermelha vermelhos"),
    ("green", "verdes verde"),
    ("yellow", "amarelas amarelo amarela amarelos"),
    ("x", "cruzes crosses"),
    ("o", "bolas círculos noughts"),
    ("first", "primeiro"),
    ("second", "segundo"),
    ("bacteria", "bactérias"),
    ("antibodies", "anticorpos anticorpo"),
    // Claims.
    ("not", "não"),
    ("winner", "vencedor vencedora vencedores vencedoras ganha ganham vence vencem vitória wins win"),
    ("winning-move", "jogada-vencedora jogada-ganhadora lance-vencedor"),
    ("winning-moves", "jogadas-vencedoras jogadas-ganhadoras lances-vencedores"),
    ("best-moves", "melhores-jogadas melhor-jogada melhores-lances best-move"),
    ("wins-now", "ganha-já ganham-já vence-já ganha-agora ganha-de-imediato vitória-imediata"),
    ("threats", "ameaças ameaça"),
    ("legal", "legal legais jogada-legal jogadas-legais"),
    ("over", "terminado terminou acabado acabou fim"),
    ("length", "duração comprimento"),
    ("value", "valor"),
    ("can-take", "pode-fechar pode-tomar"),
    ("holds", "detém domina tem têm"),
    ("out", "eliminadas eliminados eliminada eliminado fora"),
    ("solutions", "soluções"),
    ("solution", "solução"),
    // Values.
    ("draw", "empate"),
    ("none", "nenhuma nenhum ninguém nobody"),
    ("all", "todos"),
    ("pass", "passa passar passo"),
    ("on", "sim ligado ligada yes true"),
    ("off", "não desligado desligada no false"),
    ("standard", "normal padrão"),
    ("free", "livre"),
    ("freestyle", "livre"),
    ("nine", "nove"),
    ("easy", "fácil"),
    ("medium", "médio média"),
    ("hard", "difícil"),
    ("expert", "perito peritos especialista"),
    ("beyond", "além"),
    // The commands of `play`.
    ("hint", "pista dica"),
    ("undo", "desfazer anular"),
    ("level", "nível"),
    ("save", "guardar gravar"),
    ("help", "ajuda ?"),
    ("quit", "sair exit"),
];

/// What a player's pieces are drawn as. `B` is left out for black and white, as it is both *black* and *branca*.
const PLAYERS_SIGNS: &[(&str, &str)] =
    &[("first", "a 1"), ("second", "b 2"), ("black", "x p n"), ("white", "o w"), ("red", "o r")];

/// Each other name, folded, and its word.
static MEANINGS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    OTHER_NAMES.iter().flat_map(|&(word, others)| others.split(' ').map(move |name| (hyphenated(name), word))).collect()
});

fn hyphenated(name: &str) -> String {
    fold(name).replace(['_', ' '], "-")
}

fn meanings(hyphenated: &str) -> impl Iterator<Item = &'static str> {
    MEANINGS.iter().filter(move |(other, _)| other == hyphenated).map(|&(_, word)| word)
}

/// The English, lower-case form of a name.
pub fn usual_name(name: &str) -> String {
    let name = hyphenated(name);
    let word = meanings(&name).next();
    word.map_or(name, str::to_owned)
}

/// Whether this names one of ludus's words, in either language.
pub(super) fn is_known(name: &str) -> bool {
    let name = usual_name(name);
    OTHER_NAMES.iter().any(|&(word, _)| word == name)
}

/// Whether `name` is `word`, or another name for it.
pub fn means(name: &str, word: &str) -> bool {
    let name = hyphenated(name);
    name == word || meanings(&name).any(|meaning| meaning == word)
}

pub fn in_portuguese(word: &str) -> &str {
    OTHER_NAMES
        .iter()
        .find(|(known, _)| *known == word)
        .and_then(|(_, others)| others.split(' ').next())
        .unwrap_or(word)
}

pub fn both_names(word: &str) -> Text {
    Text::translated(format_args!("{word}"), format_args!("{}", in_portuguese(word)))
}

/// A word that may stand beside a player's name, as in *as negras* and *the first player*.
pub fn is_filler(word: &str) -> bool {
    matches!(&*fold(word), "the" | "as" | "os" | "player" | "jogador" | "and" | "e")
}

pub fn player_named(name: &str, players: &[&str]) -> Option<Player> {
    let folded = fold(name);
    let words: Vec<&str> = folded.split_whitespace().filter(|word| !is_filler(word)).take(3).collect();
    let ([name] | ["o", name]) = words[..] else { return None };
    let is_sign_of = |player: &str| {
        PLAYERS_SIGNS.iter().any(|&(own, signs)| own == player && signs.split(' ').any(|sign| sign == name))
    };
    players.iter().position(|player| means(name, player) || is_sign_of(player)).map(Player::new)
}

/// The known name that `name` most likely misspells.
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.chars().take(40).collect();
    let distance = |usual: &str| {
        let others = MEANINGS.iter().filter(|(_, word)| *word == usual).map(|(other, _)| other.as_str());
        others.chain([usual]).map(|spelling| strsim::damerau_levenshtein(&name, spelling)).min().unwrap_or(usize::MAX)
    };
    let nearest = known.into_iter().map(|usual| (distance(usual), usual)).min_by_key(|&(distance, _)| distance)?;
    (nearest.0 <= name.len().div_ceil(3)).then_some(nearest.1)
}
