//! A quotient in words, or in LaTeX.

use cgt_core::{PeriodProof, Style};

use super::{Extent, Quotient};

impl Quotient {
    /// One sentence on which positions it covers.
    #[doc(hidden)]
    pub fn scope(&self) -> String {
        match self.extent {
            Extent::Periodic(PeriodProof { period, first_heap, length, .. }) => {
                format!("all heaps: period {period} from heap {first_heap}, proved at heap {}", length - 1)
            }
            Extent::UpTo(last_heap) => format!("heaps up to {last_heap}"),
            Extent::Stopped(last_heap) => {
                format!(
                    "solved up to heap {last_heap} only: the search stopped at its limit, and the quotient may be infinite"
                )
            }
            Extent::Subpositions => "all sums of subpositions".into(),
        }
    }

    /// Its scope, order, presentation, P-portion and pretending function, a line for each.
    pub fn text(&self, style: Style) -> String {
        let (generators, portion) = (self.generators(style).join(", "), self.p_portion(style));
        let relations: Vec<String> =
            self.relations(style).iter().map(|(word, name)| format!("{word} = {name}")).collect();
        let (relations, order, count) = (relations.join(", "), self.order(), portion.len());
        let (scope, portion, pretending) = (self.scope(), portion.join(", "), self.pretending_text(style));
        if style == Style::Latex {
            return format!(
                "\\begin{{array}}{{l}} \\mbox{{{scope}}} \\\\ |\\mathcal{{Q}}| = {order}, \\quad |\\mathcal{{P}}| = {count} \
                 \\\\ \\mathcal{{Q}} = \\langle {generators} \\mid {relations} \\rangle \\\\ \\mathcal{{P}} = \\{{{portion}\\}} \
                 \\\\ \\Phi : {pretending} \\end{{array}}"
            );
        }
        let (open, close, phi) = if style == Style::Unicode { ("⟨", "⟩", "Φ") } else { ("<", ">", "Phi") };
        format!(
            "{scope}\norder {order}, with {count} in P\nQ = {open}{generators} | {relations}{close}\nP = {{{portion}}}\n\
             {phi}: {pretending}"
        )
    }

    /// The images of the heaps from 1, with the part that repeats in brackets. Other games are named.
    fn pretending_text(&self, style: Style) -> String {
        let is_latex = style == Style::Latex;
        let run = |heaps: std::ops::Range<usize>| {
            let names: Vec<String> = heaps.map(|heap| self.name(self.shown[self.folded(heap)], style)).collect();
            names.join(if is_latex { "\\ " } else { " " })
        };
        match self.extent {
            Extent::Periodic(PeriodProof { period, first_heap, .. }) => {
                let start = first_heap.max(1);
                let (once, repeated) = (run(1..start), run(start..start + period));
                if is_latex {
                    format!("{once}\\ \\overline{{{repeated}}}")
                } else {
                    format!("{once} [{repeated}]").trim().into()
                }
            }
            Extent::UpTo(last_heap) | Extent::Stopped(last_heap) => run(1..last_heap + 1),
            Extent::Subpositions => {
                let pair = |(game, image): (&String, String)| match is_latex {
                    true => format!("\\texttt{{{}}} \\mapsto {image}", typewritten(game)),
                    false => format!("{game} -> {image}"),
                };
                self.labels.iter().zip(self.pretending(style)).map(pair).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// The first heap that the period gives the same image.
    fn folded(&self, heap: usize) -> usize {
        match self.extent {
            Extent::Periodic(PeriodProof { period, first_heap, .. }) if heap >= first_heap => {
                first_heap + (heap - first_heap) % period
            }
            _ => heap,
        }
    }
}

/// Text in which LaTeX finds no command.
fn typewritten(text: &str) -> String {
    let escape = |mark: char| match mark {
        '\\' | '{' | '}' | '#' | '$' | '%' | '&' | '_' | '^' | '~' | '"' => format!("{{\\char{}}}", mark as u32),
        _ => mark.to_string(),
    };
    text.chars().map(escape).collect()
}
