//! What `ludus check` says of a whole run.

use crate::text::messages;

messages! {
    summary(passed: usize, failed: usize, undecided: usize, bad: usize) {
        en: "passed: {passed}, failed: {failed}, undecided: {undecided}, unreadable: {bad}",
        pt: "certas: {passed}, falsas: {failed}, por decidir: {undecided}, ilegíveis: {bad}",
    }
    cut_short() {
        en: "The check was stopped before its end, so claims may be left unchecked.",
        pt: "A verificação foi interrompida antes do fim, e pode haver afirmações por verificar.",
    }
}
