//! `cgt man` prints the man page, which covers every subcommand.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: &Context) -> Result<(), Failure> {
    let page = page().map_err(|error| Failure::new(error.to_string()))?;
    output::line(String::from_utf8_lossy(&page).trim_end());
    Ok(())
}

fn page() -> io::Result<Vec<u8>> {
    let (command, mut page) = (crate::Arguments::command(), Vec::new());
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (name, mut part) = (format!("cgt {}", subcommand.get_name()), Vec::new());
        let own = Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
        own.render_synopsis_section(&mut part)?;
        own.render_description_section(&mut part)?;
        own.render_options_section(&mut part)?;
        // Its sections become the paragraphs of one.
        page.extend(format!(".SH \"{}\"\n", name.to_uppercase()).bytes());
        for line in String::from_utf8_lossy(&part).lines() {
            page.extend(if line.starts_with(".SH") { ".PP" } else { line }.bytes().chain([b'\n']));
        }
    }
    page.extend(b".SH NOTES\n.nf\n");
    page.extend(
        command.get_after_help().unwrap_or_default().to_string().replace('\\', "\\e").replace('\'', "\\(aq").bytes(),
    );
    Ok(page)
}
