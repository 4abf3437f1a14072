//! The fuzzer's expressions, and the steps by which they are shrunk.

use planproof_expressions::{MAX_GENERATED_LENGTH, Query, generated_queries, smaller_queries};

fn generated(seed: u64) -> Vec<Query> {
    generated_queries(seed, &[]).take(300).collect()
}

#[test]
fn a_seed_decides_the_expressions_and_each_is_short_and_shrinks_only_to_shorter_ones() {
    let queries = generated(1);
    assert_eq!(queries, generated(1));
    assert_ne!(queries, generated(2));
    for query in queries {
        let text = query.expression.text();
        assert!(text.chars().count() <= MAX_GENERATED_LENGTH, "{text}");
        assert!(smaller_queries(&query).iter().all(|smaller| smaller.expression.text().len() < text.len()), "{text}");
    }
}
