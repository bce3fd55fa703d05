//! What a function of the user's needs to check its arguments.

use super::{Group, row};
use crate::{Error, ErrorKind};

pub(super) static GROUP: Group = Group {
    name: "Checks",
    about: "",
    rows: &[
        row(
            "type_of(x)",
            "The name of the type of a value, such as `\"number\"`, `\"game\"`, `\"string\"`, `\"list\"`, `\"function\"` or \
             `\"graph\"`. A game that equals a number is a number.",
            ("map([{0|1}, *, \"*\"], type_of)", "[number, game, string]"),
            |args| {
                args[0].as_number()?;
                Ok(args[0].type_name().into())
            },
        ),
        row(
            "error(message)",
            "Fails, with that message.",
            ("half(n) = if mod(n, 2) == 0 then n / 2 else error(\"it is odd\"); half(6)", "3"),
            |args| Err(Error::input(args.string(0)?.replace(char::is_control, " "))),
        ),
        row(
            "succeeds(f, arguments...)",
            "Whether `f` gives a result for those arguments, and not an error. Reaching a limit is still an error.",
            ("[succeeds(grundy, *3), succeeds(grundy, ^)]", "[true, false]"),
            |args| {
                let (function, arguments) = (args.function(0)?, args[1..].to_vec());
                match args.machine.attempt(function, &arguments).and_then(|result| result.solve()) {
                    Ok(()) => Ok(true.into()),
                    Err(error) if error.kind() == ErrorKind::Input => Ok(false.into()),
                    Err(error) => Err(error.at_operand(0)),
                }
            },
        ),
    ],
};
