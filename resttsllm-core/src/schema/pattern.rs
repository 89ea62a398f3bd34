//! Generates text from a regular expression.

use regex_syntax::hir::{Class, Hir, HirKind, Look};

use crate::random::Random;

const MAX_LENGTH: usize = 100_000;

/// Proposes texts for a pattern. Look-arounds are left out of the generation, so the caller checks each proposal.
pub struct Proposer {
    root: Node,
    /// The fewest bytes of a match, and the most if the pattern is anchored at both ends.
    pub span: (usize, Option<usize>),
}

enum Node {
    Text(String),
    /// The characters of a class by kind, the plainest kind first.
    Class(Vec<Vec<char>>),
    All(Vec<Node>),
    OneOf(Vec<Node>),
    /// `width` is the length of one round, if that is bounded.
    Repeat {
        inner: Box<Node>,
        fewest: usize,
        most: usize,
        width: Option<usize>,
    },
}

impl Proposer {
    pub fn new(pattern: &str) -> Option<Self> {
        let hir = regex_syntax::parse(&without_look_arounds(pattern)).ok()?;
        let facts = hir.properties();
        let is_anchored = facts.look_set_prefix().contains(Look::Start) && facts.look_set_suffix().contains(Look::End);
        Some(Self {
            root: Node::of(&hir),
            span: (facts.minimum_len().unwrap_or(0), facts.maximum_len().filter(|_| is_anchored)),
        })
    }

    /// A text in which each repetition is taken `stretch` times, as far as its limits allow. With `mixed`, characters
    /// come from the whole of each class rather than its plainest part.
    pub fn propose(&self, stretch: usize, mixed: bool, random: &mut Random) -> String {
        let mut text = String::new();
        self.root.write(stretch, mixed, random, &mut text);
        text
    }
}

impl Node {
    fn of(hir: &Hir) -> Self {
        match hir.kind() {
            HirKind::Empty | HirKind::Look(_) => Self::Text(String::new()),
            HirKind::Literal(literal) => Self::Text(String::from_utf8_lossy(&literal.0).into()),
            HirKind::Class(class) => Self::Class(pools(class)),
            HirKind::Capture(group) => Self::of(&group.sub),
            HirKind::Concat(parts) => Self::All(parts.iter().map(Self::of).collect()),
            HirKind::Alternation(choices) => Self::OneOf(choices.iter().map(Self::of).collect()),
            HirKind::Repetition(it) => {
                let facts = it.sub.properties();
                Self::Repeat {
                    inner: Self::of(&it.sub).into(),
                    fewest: it.min as usize,
                    most: it.max.map_or(usize::MAX, |max| max as usize),
                    width: facts.maximum_len().and(facts.minimum_len()),
                }
            }
        }
    }

    fn write(&self, stretch: usize, mixed: bool, random: &mut Random, out: &mut String) {
        match self {
            Self::Text(text) => out.push_str(text),
            Self::Class(pools) => {
                let pool = if mixed { random.pick(pools) } else { pools.first() };
                if let Some(letter) = pool.and_then(|pool| random.pick(pool)) {
                    out.push(*letter);
                }
            }
            Self::All(parts) => parts.iter().for_each(|part| part.write(stretch, mixed, random, out)),
            Self::OneOf(choices) => {
                if let Some(choice) = if mixed { random.pick(choices) } else { choices.first() } {
                    choice.write(stretch, mixed, random, out);
                }
            }
            Self::Repeat { inner, fewest, most, width } => {
                // Stretching a group that stretches inside would multiply the length at each level.
                let wanted = match width {
                    _ if matches!(**inner, Self::Class(_)) => stretch,
                    Some(width @ 1..) if mixed => stretch.div_ceil(*width),
                    _ => stretch.min(usize::from(mixed)),
                };
                for _ in 0..wanted.clamp(*fewest, *most) {
                    let before = out.len();
                    inner.write(stretch, mixed, random, out);
                    if out.len() == before || out.len() > MAX_LENGTH {
                        break;
                    }
                }
            }
        }
    }
}

fn pools(class: &Class) -> Vec<Vec<char>> {
    const KINDS: [&str; 5] =
        ["abcdefghijklmnopqrstuvwxyz", "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "!@#$%&*-_", ".+:/=, "];
    let ranges: Vec<_> = match class {
        Class::Unicode(class) => class.iter().map(|range| range.start()..=range.end()).collect(),
        Class::Bytes(class) => class.iter().map(|range| char::from(range.start())..=char::from(range.end())).collect(),
    };
    let allowed =
        |kind: &str| kind.chars().filter(|letter| ranges.iter().any(|range| range.contains(letter))).collect();
    let pools: Vec<Vec<char>> =
        KINDS.into_iter().map(allowed).filter(|pool: &Vec<char>| !pool.is_empty()).take(4).collect();
    if pools.is_empty() { vec![ranges.iter().map(|range| *range.start()).take(1).collect()] } else { pools }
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
    // A character has at most four bytes.
    if proposer.span.0 > longest.saturating_mul(4) || proposer.span.1.is_some_and(|most| most < shortest) {
        return None;
    }
    let wanted = 12.clamp(shortest, longest);
    let lengths = (0..=wanted).rev().take(12).chain([wanted / 2, wanted / 3, wanted / 4, 1, 0]);
    let stretches: Vec<_> = lengths.collect();
    (0..if wanted > 40 { 2 } else { 40 })
        .flat_map(|round| stretches.iter().map(move |stretch| (*stretch, round > 0)))
        .find_map(|(stretch, mixed)| {
            let mut text = proposer.propose(stretch, mixed, random);
            // An unanchored pattern allows any text after its match.
            let missing = shortest.saturating_sub(text.chars().count());
            text.extend(std::iter::repeat_n('a', missing));
            (text.chars().count() <= longest && super::fits_pattern(pattern, &text) == Some(true)).then_some(text)
        })
}
