//! What each spelling means.

use cgt_parse::{ErrorKind, game};

/// The plain text of a value, and then other ways to write it. Two spaces part them.
const SPELLINGS: &str = r"
0  {|}  { | }  <|>  {∅|∅}  {·|·}  \{\,\mid\,\}  \{\emptyset \mid \varnothing\}  *0  ^0  -0  0.000  0/7  <1|-1> + <1|-1>
1  {0.5|}  0:1  1/3 + 2/3  3 * 1/3  +1  --1  1 / 1  0|  {0|} * 1
15  3 * 5  3·5  3×5  3 \times 5  $3 \cdot 5$  30 ÷ 2  $3 * 5$
1/2  ½  .5  0.50  6/12  1⁄2  ¹⁄₂  \frac12  \tfrac 1 2  \dfrac{1}{2}  1:-1  -1:1 + 1  {-1|1}:1  g = {-1|1}; g:1  $1 / 2$
-5/4  −1¼  –1 1/4  - 1.25  -1\frac14  \frac{-5}{4}  -\frac{ 5 }{ 4 }  -1 ¼  ‑5/4
1*  1/3 + * + 2/3  1/3 + 2/3 + *
1/1024  0.0009765625  1/2/512
3/4  1:(-1):1
*  ∗  ⋆  star  *1  \ast  \star  \cgstar  $*$  ${\ast}$  \mathord{\ast}  {0|0}  ｛0｜0｝  {0 ∣ 0}  -*
*12  ∗12  ∗ 12  ∗₁₂  *_12  *(5 + 7)  star(12)  \ast 12  \ast_{12}  \ast{12}  {\ast}12  $* 12$  *4 + *8
3*5  3∗5  3 ∗5  3 \ast 5  3 + *5
1*  1∗  1 ∗  1star  $1 *$  1\ast  1 \ast  1{\ast}  $1 * + 0$
^  ↑  ˆ  up  ^1  ^<1>  ^[1]  \uparrow  \cgup  {0|*}  {*|*}:1  -v  -down
^*  ↑∗  ↑ ∗  upstar  up*  up + star  \uparrow \ast  \uparrow *  {\uparrow}{\ast}  {0,*|*} + *  0,*|0  -downstar
^^*  ⇑∗  ↑↑∗  ^2*  {0|^}  \Uparrow\ast  \uparrow \uparrow \ast  $\{0, \ast \mid \uparrow\}$
^3  ^^^  ↑3  ⤊  3 * ^  3·↑  3.↑  3.^  3.up  3 \cdot \uparrow  -3 * v  3.\uparrow
v*2  ↓∗2  \downarrow \ast 2  $\downarrow * 2$  -^*2
-1^  −1↑  - 1^  -(1v)  ^ - 1
1v  2-1^  1down
73/16v9*8  4 9/16v9*8  \frac{73}{16} \downarrow 9 \ast 8
{0|v*}  ^<2>  ↑²  ^²  ↑^2  ↑^{2}  ↑<2>  \uparrow^2  \uparrow ^ {2}  {\uparrow}^{2}  -↓₂  -\downarrow_2  -v<2>
{*|v}  v[2]  ↓[2]  \downarrow^{[2]}  \downarrow_{[2]}  v + v<2>
{1|-1}  ±1  +-1  +/-1  +−1  ∓1  \pm 1  ±(1)  ±{1}  1|-1  (1|-1)  ⟨1|−1⟩  \langle 1 \vert -1 \rangle  \lbrace 1 | {-1} \rbrace
{4|2}  3+-1  3 ± 1  3 ± 2 * 1/2  3 ± 0:1
{1^|-1v}  +-1^
{1,1*|-1,-1*}  +-{1,1*}  ±(1, 1*)  \pm\{1, 1\ast\}  0 ± (1, 1*)
{{2|1}|{-1|-2}}  +-{2|1}  ±(2|1)  ±<2|1>  2|1||-1|-2
{3|{2|1}}  3||2|1  3‖2|1  {3 ‖ 2|1}  <3||2|1>  \{3 \| 2 | 1\}  \{3 \Vert 2 \mid 1\}  \{3 \mid\!\mid 2 \mid 1\}  {3||{2|1}}
{3/2|-1/2}  \left\{ \frac{3}{2} \,\middle|\, -\tfrac12 \right\}  \(\bigl\{ 3/2 \bigm| -1/2 \bigr\}\)  $$\{1.5~|~-.5\}$$
{0|{0|-2}}  tiny(2)  Tiny(2)  ⧾2  ⧾₂  ⧾_2  ⧾(2)  +_2  +₂  +_{2}  \cgtiny{2}  \boldsymbol{+}_2  -miny(2)  x = 2; +_x
{{1/2|0}|0}  -_{1/2}  ⧿½  ⧿1/2  -_{\frac12}  -_\frac12
{{3|1}|1}  1Miny(2)  1miny(2)  1⧿2  1-_2  1 -_{\,2}
{0|{0|{-1|-2}}}  Tiny(2|1)  Tiny({2|1})  +_{2|1}  ⧾{2|1}  +_{\{2 \mid 1\}}
{1*|-1*}  <1|-1>+*  *Tiny(1) ± 1 - Tiny(1)  \{1 * \mid -1 *\}
3/16  $3/2^4$  $3 / 2^{4}$  \frac{3}{2^4}  \(3 \cdot 2^{-4}\)  \frac{3^1}{4^{2}}  $6^2/192$
-4  $-2^2$
2*  $2^*$  2^\ast  $2^{*}$  $2 ^ {\ast}$
1/2*3  \frac12^{*3}  $1/2^{\ast 3}$  $1/2^*3$
v*  \downarrow^{*}  DOWN*  DOWNSTAR  DOWN + STAR  3·↓∗ + ↑↑
{{^|*}|*}  ^[3]  \uparrow^{\to 3}  \uparrow^{\rightarrow3}  ↑→3  -\downarrow_{\to 3}
^^*  2·↑∗  2.↑*  2.^*  2 ⋅ ↑ ∗  2 \cdot \uparrow \ast  2\cdot\uparrow^*  (3 - 1)·↑∗  -2·↓∗  {0|UP}
^^  2·(↑∗)  2 * ^*  2×↑∗  2·upstar  1·⇑
1^^*2  1 + 2·↑∗2  1 - 2·↓∗2  1UP*2 + Up
{0|{0|-1}}  tiny-1  Tiny-1  TINY−1  -miny-1  -Miny-1  2 * tiny-1 + miny-1
2  tiny = 3; tiny-1  UP = 1; 2 * UP
9223372036854775808  9223372036854775807 + 1  {9223372036854775807|}
";

#[test]
fn every_spelling_has_its_value() {
    let mut faults = Vec::new();
    for line in SPELLINGS.trim().lines() {
        let plain = line.split("  ").next().unwrap();
        for spelling in line.split("  ") {
            let read = game(spelling).map(|game| game.to_string());
            if read.as_deref() != Ok(plain) {
                faults.push(format!("{spelling} is {read:?}, not {plain}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_is_not_one_game_is_refused_at_its_place() {
    for (source, place) in [
        ("1/3 + *", "1/3"),
        ("{0.1|}", "0.1"),
        ("1 + g", "g"),
        ("1 < 2", "1 < 2"),
        ("1/2 * ^", "^"),
        ("{1|0} * 2", "{1|0}"),
        ("1 / (1 - 1)", "1 - 1"),
        ("*(-1)", "-1"),
        ("nim(3)", "nim(3)"),
        ("1; 2", "1"),
        ("g = 1", ""),
        ("", ""),
    ] {
        let error = game(source).unwrap_err();
        assert_eq!((error.kind(), &source[error.span().range()]), (ErrorKind::Value, place), "{source}");
    }
    assert_eq!(game("^<100001>").unwrap_err().kind(), ErrorKind::Limit);
}
