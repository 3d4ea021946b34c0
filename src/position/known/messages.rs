use crate::text::{Text, messages};

messages! {
    bad_move(source: &str, name: &str, cause: &Text) {
        en: "the known result at {source} has the move `{name}`: {cause}",
        pt: "o resultado conhecido em {source} tem a jogada `{name}`: {cause}",
    }
    impossible(source: &str) {
        en: "the known result at {source} contradicts itself or the rules",
        pt: "o resultado conhecido em {source} contradiz-se ou contradiz as regras",
    }
    contradict(first: &str, second: &str) {
        en: "the known results at {first} and {second} contradict each other",
        pt: "os resultados conhecidos em {first} e {second} contradizem-se",
    }
    contradicts_moves(source: &str) {
        en: "the known result at {source} and those of its moves contradict each other",
        pt: "o resultado conhecido em {source} e os das suas jogadas contradizem-se",
    }
    contradicts_search() {
        en: "the known results contradict what the search has proved",
        pt: "os resultados conhecidos contradizem o que a pesquisa provou",
    }
}
