//! Real specs, from the folder in `RESTTSLLM_SHARED`.

use std::path::PathBuf;

use crate::scratch::Scratch;

#[test]
#[ignore = "needs RESTTSLLM_SHARED"]
fn every_real_spec_loads_and_nearly_every_operation_gets_a_valid_request() {
    let specs = PathBuf::from(std::env::var_os("RESTTSLLM_SHARED").expect("RESTTSLLM_SHARED is set")).join("specs");
    let scratch = Scratch::empty();
    for (name, (text, _)) in scratch.files(specs.to_str().unwrap()) {
        scratch.write(&name, text);
    }
    let (mut operations, mut planned) = (0, 0);
    for row in scratch.read("MANIFEST.tsv").lines().skip(1) {
        let (file, listed) = (row.split('\t').next().unwrap(), row.split('\t').nth(2).unwrap().parse::<u64>().unwrap());
        let summary = scratch.run(&["generate", file, "--json"]).exits(0).json();
        let count = |key: &str| summary[key].as_u64().unwrap();
        let skipped = summary["skipped"].as_array().unwrap();
        assert!(count("operations") >= listed, "{file} has {listed} operations, not {}", count("operations"));
        assert_eq!(count("planned") + skipped.len() as u64, count("operations"), "{file}: each needs a reason");
        skipped.iter().for_each(|it| println!("{file}: {it}"));
        (operations, planned) = (operations + count("operations"), planned + count("planned"));
    }
    println!("{planned} of {operations} operations have a valid request");
    assert!(operations > 0 && planned * 100 >= operations * 99);
}
