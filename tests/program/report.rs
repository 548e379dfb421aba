//! The report's appendix is the code as it stands.

#[path = "../../examples/report/appendix.rs"]
mod appendix;

#[test]
fn the_appendix_is_fresh() {
    let report = include_str!("../../docs/report.md");
    assert!(appendix::refreshed(report) == report, "The appendix is stale. Run `cargo figures`.");
}

#[test]
fn every_test_and_picture_that_the_report_names_is_there() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let text = include_str!("../../docs/report.md").split("## Appendix").next().unwrap();
    let links: Vec<(&str, &str)> =
        text.split('[').filter_map(|rest| rest.split_once("](")).collect();
    assert!(links.len() > 40);
    for (label, rest) in links {
        let target = std::fs::read_to_string(docs.join(rest.split(')').next().unwrap())).unwrap();
        assert!(
            !label.starts_with('`') || target.contains(&format!("fn {}(", label.trim_matches('`'))),
            "{label}"
        );
    }
}
