//! Real models' answers, from the folder in `RESTTSLLM_SHARED`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::ids;
use crate::scratch::Scratch;

#[test]
#[ignore = "needs RESTTSLLM_SHARED"]
fn real_answers_become_runnable_and_their_faults_are_corrected_or_rejected() {
    let root = PathBuf::from(std::env::var_os("RESTTSLLM_SHARED").expect("RESTTSLLM_SHARED is set")).join("answers");
    let children = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut imports = BTreeMap::new();
    for api in children(root.clone()).filter(|path| path.is_dir()) {
        let scratch = Scratch::with_spec(&fs::read_to_string(api.join("openapi.json")).unwrap());
        for answer in children(api.join("answers")) {
            let imported = scratch.run(&["import", "openapi.yaml", answer.to_str().unwrap(), "--json"]).exits(0).json();
            imports.insert(answer, imported);
        }
        scratch.run(&["check"]).exits(0);
    }
    let total = |key: &str| imports.values().map(|it| it[key].as_u64().unwrap()).sum::<u64>();
    println!("{} answers: {} of {} cases runnable", imports.len(), total("runnable"), total("cases"));
    assert!(imports.len() >= 32 && total("runnable") * 100 >= total("cases") * 85);

    let findings = fs::read_to_string(root.join("FINDINGS.tsv")).unwrap();
    let mut untouched = Vec::new();
    for row in findings.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let imported = &imports[&root.join(format!("{}/answers/{}.txt", row[0], row[1]))];
        let is_handled = ["corrected", "rejected"].iter().any(|key| ids(&imported[key]).contains(&row[2]));
        // A rule that only prose states is not the gate's to judge.
        untouched.extend((!is_handled && !row[3].contains("prose")).then(|| row.join(" ")));
    }
    assert_eq!(untouched, [""; 0]);
}
