//! The manual says what the product does.

use crate::command::{repository, run};

fn page(name: &str) -> String {
    std::fs::read_to_string(repository().join(name)).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_rules_page_is_up_to_date() {
    let generated = run(repository(), "rule --format markdown", "").stdout;
    assert!(
        page("docs/rules.md") == generated,
        "run: cargo run -- rule --format markdown > docs/rules.md"
    );
}

#[test]
fn the_readme_shows_what_the_demo_prints() {
    let readme = page("README.md");
    let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let printed = run(repository(), "check docs/demo", "").stdout;
    assert!(printed.contains(shown), "the demo now prints:\n{printed}");
}

#[test]
fn the_example_configuration_is_accepted() {
    let manual = page("docs/configuration.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = crate::command::Folder::with(&[
        ("cql-analyzer.toml", example),
        ("db/migrations/1_a.cql", ""),
    ]);
    assert_eq!(folder.run("check").status, 0);
}

#[test]
fn links_lead_somewhere() {
    let pages = ignore::Walk::new(repository()).map(|entry| entry.unwrap().into_path());
    for path in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let text = std::fs::read_to_string(&path).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains(':')) {
            assert!(
                path.parent().unwrap().join(target).exists(),
                "{} links to {target}",
                path.display()
            );
        }
    }
}

#[test]
fn the_manuals_commands_run_on_the_demo() {
    let pages = [page("docs/routing.md"), page("docs/modelling.md")].concat();
    let commands = pages.lines().filter_map(|line| line.strip_prefix("cql-analyzer "));
    let commands = commands.filter(|line| line.contains("docs/demo"));
    let commands: Vec<_> = commands.filter_map(|line| line.split(['#', '>']).next()).collect();
    assert_eq!(commands.len(), 3);
    for command in commands {
        let outcome = run(repository(), command, "");
        assert!(outcome.status == 0 && outcome.stdout.contains("readings"), "{outcome:?}");
    }
    assert_eq!(run(repository(), "format --check docs/demo", "").status, 0);
}
