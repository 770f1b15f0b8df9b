//! The one policy for every file that people write by hand, in RON or in Rhai: outside strings and comments,
//! Chinese punctuation is read as the English kind.

use unicode_normalization::UnicodeNormalization;

/// Lines keep their numbers. A source that has no such punctuation comes back as it is, but for odd kinds of space.
pub fn plain_punctuation(source: &str) -> String {
    let source = source.replace(['\u{a0}', '\u{3000}'], " ");
    let (mut plain, mut rest) = (String::with_capacity(source.len()), &source[..]);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        rest = match (first, verbatim(rest)) {
            (_, Some(length)) => {
                plain.push_str(&rest[..length]);
                &rest[length..]
            }
            ('"' | '“' | '”' | '＂', None) => {
                let (text, rest) = string(after, first == '"');
                plain.extend(["\"", text, rest.map_or("", |_| "\"")]);
                rest.unwrap_or_default()
            }
            (sign, None) => {
                match sign {
                    '【' => plain.push('['),
                    '】' => plain.push(']'),
                    '。' => plain.push('.'),
                    '、' => plain.push(','),
                    '！'..='～' => plain.extend(sign.nfkc()),
                    _ if sign.is_whitespace() && !sign.is_ascii() => plain.push(' '),
                    _ => plain.push(sign),
                }
                after
            }
        };
    }
    plain
}

/// The length of the comment, character, raw string or template that `text` begins with.
pub(super) fn verbatim(text: &str) -> Option<usize> {
    let through =
        |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(through(2, "\n")),
        [b'/', b'*', ..] => {
            let (mut depth, mut at) = (1, 2);
            while depth > 0 && at < text.len() {
                (depth, at) = match text.as_bytes()[at..] {
                    [b'/', b'*', ..] => (depth + 1, at + 2),
                    [b'*', b'/', ..] => (depth - 1, at + 2),
                    _ => (depth, at + 1),
                };
            }
            Some(at)
        }
        [b'`', ..] => Some(through(1, "`")),
        [b'\'', b'\\', _, b'\'', ..] => Some(4),
        [b'\'', ..] => text.char_indices().nth(2).filter(|&(_, c)| c == '\'').map(|(at, _)| at + 1),
        [b'r', b'"', ..] => Some(through(2, "\"")),
        [b'#', ..] => {
            let hashes = text.bytes().take_while(|&byte| byte == b'#').count();
            let is_raw = text[hashes..].starts_with('"');
            Some(if is_raw { through(hashes + 1, &format!("\"{}", &text[..hashes])) } else { hashes })
        }
        _ => None,
    }
}

/// Splits what follows an opening quote into the string's text and, if it is closed, what comes after.
fn string(text: &str, opened_plainly: bool) -> (&str, Option<&str>) {
    // Curly quotes are a plain string's text, but for a lone one on a line where no plain quote closes it.
    let ends_plainly = opened_plainly && {
        let line = text.split(['"', '\n']).next().unwrap_or(text);
        text[line.len()..].starts_with('"') || line.matches(['“', '”']).count().is_multiple_of(2)
    };
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '“' | '”' | '＂' if ends_plainly => {}
            '"' | '“' | '”' | '＂' => return (&text[..at], Some(&text[at + c.len_utf8()..])),
            _ => {}
        }
    }
    (text, None)
}

#[cfg(test)]
mod tests {
    use super::plain_punctuation;

    #[test]
    fn what_a_chinese_input_method_types_is_read_as_meant() {
        for (typed, meant) in [
            ("（hand：【“杀”，\"闪”】）", "(hand:[\"杀\",\"闪\"])"),
            ("draw（me，１）；\n// 摸牌，好\nhit。source", "draw(me,1);\n// 摸牌，好\nhit.source"),
            ("a:\u{3000}\u{a0}1、b", "a:  1,b"),
        ] {
            assert_eq!(plain_punctuation(typed), meant);
        }
    }

    #[test]
    fn strings_and_comments_of_every_kind_are_left_alone() {
        for source in [
            r#"(text: "使用“杀”时，摸一张牌。", more: "\"，\\", last: "：")"#,
            "\"第一行“杀”，\n第二行。\", \"，\"",
            r###"r#"引号"，"#, r"，\", ##"#，"#，"##, #{ a: "，" }"###,
            "/* “ /* ， */ \" ； */ \"，\" // \"：\n`，${a}。` '，' '\"' '\\'' \"，\"",
            "\"never closed，",
            "/* never closed 杀",
        ] {
            assert_eq!(plain_punctuation(source), source);
        }
    }
}
