//! The report's appendix is the code as it stands.

#[path = "../../examples/report/appendix.rs"]
mod appendix;

#[test]
fn the_appendix_is_fresh() {
    let report = include_str!("../../docs/report.md");
    assert!(appendix::refreshed(report) == report, "The appendix is stale. Run `cargo figures`.");
}
