//! Why a file is not written.

use std::io::{self, ErrorKind};

use crate::notation::messages::failure;
use crate::text::{Text, messages};

pub fn reason(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::FileTooLarge => too_large(),
        ErrorKind::QuotaExceeded => over_quota(),
        ErrorKind::ReadOnlyFilesystem => is_read_only(),
        ErrorKind::IsADirectory => is_a_folder(),
        ErrorKind::Interrupted => stopped(),
        _ => failure(error),
    }
}

pub fn wrong_ending(endings: &[&str]) -> Text {
    must_end_in(&format!(".{}", endings.join(" .")))
}

messages! {
    cannot_write(file: &str, reason: &Text) {
        en: "cannot write {file}, which is left as it was: {reason}",
        pt: "não foi possível escrever {file}, que fica como estava: {reason}",
    }
    not_written(file: &str, reason: &Text) { en: "{file} is not written: {reason}", pt: "{file} não foi escrito: {reason}" }

    is_an_input() { en: "it is an input of this run", pt: "é uma das entradas desta execução" }
    is_a_checkpoint() { en: "it is a checkpoint", pt: "é um ponto de retoma" }
    is_read_only() { en: "it is read-only", pt: "é só de leitura" }
    is_a_folder() { en: "it is a folder", pt: "é uma pasta" }
    must_end_in(endings: &str) {
        en: "its name must end in one of {endings}",
        pt: "o nome tem de terminar num de {endings}",
    }
    ending_of_another_format() {
        en: "its ending is that of another format; a file of text can end in .txt",
        pt: "a extensão é a de outro formato; um ficheiro de texto pode terminar em .txt",
    }
    too_large() {
        en: "it would pass the limit on the size of a file",
        pt: "ultrapassaria o limite de tamanho de um ficheiro",
    }
    over_quota() { en: "the disk quota is used up", pt: "a quota de disco está esgotada" }
    stopped() { en: "the run was stopped", pt: "a execução foi interrompida" }
    bad_position() { en: "a position is bad", pt: "há uma posição inválida" }
    nothing_to_show() { en: "there is no position to show", pt: "não há nenhuma posição para mostrar" }
}
