use crate::cgt;

fn subcommands() -> Vec<String> {
    let help = cgt(&["--help"]).stdout;
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    rows.map(|row| row.split_whitespace().next().unwrap().to_owned()).collect()
}

/// Every flag has to keep working, so a change here needs a second look.
#[test]
fn the_usage_of_every_command() {
    let own_part = |name: &String| cgt(&[name, "--help"]).stdout.split("Output and limits:").next().unwrap().to_owned();
    let parts: Vec<_> = [cgt(&["--help"]).stdout].into_iter().chain(subcommands().iter().map(own_part)).collect();
    insta::assert_snapshot!(parts.join("\n----\n"));
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    let mut texts = ["bash", "zsh", "fish", "powershell"].map(|shell| cgt(&["completions", shell]).stdout).to_vec();
    texts.push(cgt(&["man"]).stdout.replace("\\-", "-"));
    for text in texts {
        assert!(subcommands().iter().all(|name| text.contains(name)) && text.contains("max-memory"), "{text}");
    }
    cgt(&["--version"]).gives(concat!("cgt ", env!("CARGO_PKG_VERSION"), "\n"), 0);
}
