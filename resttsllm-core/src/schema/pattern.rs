//! Generates text from a regular expression.

use regex_syntax::hir::{Class, Hir, HirKind};

use crate::random::Random;

const MAX_LENGTH: usize = 100_000;

/// Proposes texts for a pattern. Look-arounds are left out of the generation, so the caller checks each proposal.
pub struct Proposer(Hir);

impl Proposer {
    pub fn new(pattern: &str) -> Option<Self> {
        regex_syntax::parse(&without_look_arounds(pattern)).ok().map(Self)
    }

    /// A text in which each repetition is taken `stretch` times, as far as its limits allow. With `mixed`, characters
    /// come from the whole of each class rather than its plainest part.
    pub fn propose(&self, stretch: usize, mixed: bool, random: &mut Random) -> String {
        let mut text = String::new();
        write(&self.0, stretch, mixed, random, &mut text);
        text
    }
}

fn write(hir: &Hir, stretch: usize, mixed: bool, random: &mut Random, out: &mut String) {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => out.push_str(&String::from_utf8_lossy(&literal.0)),
        HirKind::Class(class) => out.extend(character(class, mixed, random)),
        HirKind::Capture(group) => write(&group.sub, stretch, mixed, random, out),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write(part, stretch, mixed, random, out)),
        HirKind::Alternation(choices) => {
            let choice = if mixed { random.pick(choices) } else { choices.first() };
            choice.into_iter().for_each(|choice| write(choice, stretch, mixed, random, out));
        }
        HirKind::Repetition(repetition) => {
            // Stretching a group that stretches inside would multiply the length at each level.
            let properties = repetition.sub.properties();
            let wanted = match properties.minimum_len().filter(|_| properties.maximum_len().is_some()) {
                _ if matches!(repetition.sub.kind(), HirKind::Class(_)) => stretch,
                Some(length @ 1..) if mixed => stretch.div_ceil(length),
                _ => stretch.min(usize::from(mixed)),
            };
            let count = wanted.clamp(repetition.min as usize, repetition.max.map_or(usize::MAX, |max| max as usize));
            for _ in 0..count {
                let before = out.len();
                write(&repetition.sub, stretch, mixed, random, out);
                if out.len() == before || out.len() > MAX_LENGTH {
                    break;
                }
            }
        }
    }
}

fn character(class: &Class, mixed: bool, random: &mut Random) -> Option<char> {
    let ranges: Vec<_> = match class {
        Class::Unicode(class) => class.iter().map(|range| range.start()..=range.end()).collect(),
        Class::Bytes(class) => class.iter().map(|range| char::from(range.start())..=char::from(range.end())).collect(),
    };
    let pools: [&str; 5] =
        ["abcdefghijklmnopqrstuvwxyz", "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "!@#$%&*-_", ".+:/=, "];
    let allowed =
        |pool: &&str| pool.chars().filter(|letter| ranges.iter().any(|range| range.contains(letter))).collect();
    let pools: Vec<Vec<char>> = pools.iter().map(allowed).filter(|pool: &Vec<char>| !pool.is_empty()).take(4).collect();
    let pool = if mixed { random.pick(&pools) } else { pools.first() };
    pool.and_then(|pool| random.pick(pool).copied()).or_else(|| ranges.first().map(|range| *range.start()))
}

/// The pattern in the syntax of `regex-syntax`, with ASCII classes and without look-arounds.
fn without_look_arounds(pattern: &str) -> String {
    let (mut out, mut in_class, mut skipped_depth) = (String::new(), false, 0_usize);
    let mut letters = pattern.char_indices();
    while let Some((at, letter)) = letters.next() {
        let piece = match letter {
            '\\' => match letters.next().map(|(_, escaped)| escaped) {
                Some('d') => "[0-9]".into(),
                Some('w') => "[0-9A-Za-z_]".into(),
                Some(plain @ ('<' | '>')) => plain.into(),
                escaped => format!("\\{}", escaped.unwrap_or('\\')),
            },
            '[' | '&' | '~' if in_class => format!("\\{letter}"),
            '[' | ']' => {
                in_class = letter == '[';
                letter.into()
            }
            '(' if !in_class
                && (skipped_depth > 0
                    || ["(?=", "(?!", "(?<=", "(?<!"].iter().any(|open| pattern[at..].starts_with(open))) =>
            {
                skipped_depth += 1;
                continue;
            }
            ')' if !in_class && skipped_depth > 0 => {
                skipped_depth -= 1;
                continue;
            }
            _ => letter.into(),
        };
        if skipped_depth == 0 {
            out.push_str(&piece);
        }
    }
    out
}

/// A text of `shortest` to `longest` characters that matches the pattern, as near to 12 characters as those allow.
#[cfg(feature = "validate")]
pub fn matching(pattern: &str, shortest: usize, longest: usize, random: &mut Random) -> Option<String> {
    let proposer = Proposer::new(pattern).filter(|_| shortest <= longest.min(MAX_LENGTH))?;
    let wanted = 12.clamp(shortest, longest);
    let lengths = (0..=wanted).rev().take(12).chain([wanted / 2, wanted / 3, wanted / 4, 1, 0]);
    let stretches: Vec<_> = lengths.collect();
    (0..40).flat_map(|round| stretches.iter().map(move |stretch| (*stretch, round > 0))).find_map(|(stretch, mixed)| {
        let mut text = proposer.propose(stretch, mixed, random);
        // An unanchored pattern allows any text after its match.
        let missing = shortest.saturating_sub(text.chars().count());
        text.extend(std::iter::repeat_n('a', missing));
        (text.chars().count() <= longest && super::fits_pattern(pattern, &text) == Some(true)).then_some(text)
    })
}
