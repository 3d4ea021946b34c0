//! What the commands say.

use crate::text::{Text, messages};

messages! {
    duration_expected() { en: "write a time such as 500ms, 5s or 2h", pt: "escreva um tempo como 500ms, 5s ou 2h" }
    memory_expected() { en: "write a size of at least 1MB, such as 512MiB or 2GiB", pt: "escreva um tamanho de pelo menos 1MB, como 512MiB ou 2GiB" }
    shard_expected() { en: "write I/N, with I from 1 to N", pt: "escreva I/N, com I de 1 a N" }
    setting_expected() { en: "write KEY=VALUE", pt: "escreva CHAVE=VALOR" }
    option_is_for(option: &str, commands: &str) { en: "{option} is for these commands: {commands}", pt: "{option} serve para estes comandos: {commands}" }
    warning(cause: &Text) { en: "warning: {cause}", pt: "aviso: {cause}" }
    no_threads(reason: &str) { en: "cannot start threads: {reason}", pt: "não foi possível iniciar as tarefas: {reason}" }
    cannot_write(reason: &Text) { en: "cannot write the output: {reason}", pt: "não foi possível escrever a saída: {reason}" }

    neither_file_nor_game(name: &str, cause: &Text) {
        en: "there is no file `{name}`; {cause}",
        pt: "não existe o ficheiro `{name}`; {cause}",
    }
    no_position() { en: "there is no position here", pt: "não há aqui nenhuma posição" }
    no_generator(game: &str) { en: "ludus cannot generate problems of {game}", pt: "o ludus não sabe gerar problemas de {game}" }
    no_problem_found() {
        en: "no problem of that level was found within the limits; try another level or size",
        pt: "não se encontrou nenhum problema desse nível dentro dos limites; tente outro nível ou tamanho",
    }
    to_play_and_win(player: &Text) { en: "{player} to play and win", pt: "Jogar e ganhar: {player}" }
    nothing_to_review() { en: "there is no move to review; give `moves:`", pt: "não há jogadas para rever; indique `jogadas:`" }
    no_protocol(game: &str) {
        en: "no engine protocol is known for {game}; there is one for hex, y, atari-go and gomoku",
        pt: "não há protocolo de motor para {game}; existe para hex, y, atari-go e gomoku",
    }
    limit_came_first() { en: "A limit came before the work was done.", pt: "Atingiu-se um limite antes de o trabalho estar concluído." }

    playouts(games: u64, seconds: &str, wins: u64) {
        en: "{games} random games in {seconds} s; the first player won {wins}",
        pt: "{games} partidas aleatórias em {seconds} s; o primeiro jogador ganhou {wins}",
    }
}
