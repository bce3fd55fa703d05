//! `cgt explain EXPR` shows why a game has its value, or why a comparison holds.

use cgt_eval::TEXT_LIMIT;

use crate::context::{Context, Origin};
use crate::failure::Failure;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A game, a position or a comparison, such as '{0,*|*}', 'nim(3, 5, 7)' or '^* > 0'
    #[arg(value_name = "EXPR")]
    expression: String,
}

pub fn run(arguments: Arguments, context: &Context) -> Result<(), Failure> {
    let explanation = context.explain(&mut context.session(), &arguments.expression)?;
    if context.format != Format::Text {
        return context.show(&explanation, &Origin::typed(&arguments.expression));
    }
    // It is written whole, even on a terminal.
    output::line(&context.work(|| Ok(explanation.text(context.style, TEXT_LIMIT)?))?);
    Ok(())
}
