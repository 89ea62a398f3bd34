//! One view of a schema and everything that it includes by `$ref` and `allOf`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Schemas, referenced_name};
use crate::json::{self, items};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    String,
    Integer,
    Number,
    Boolean,
    Array,
    Object,
    Null,
}

impl Type {
    pub const ALL: [Self; 7] =
        [Self::String, Self::Integer, Self::Number, Self::Boolean, Self::Array, Self::Object, Self::Null];

    pub fn name(self) -> &'static str {
        ["string", "integer", "number", "boolean", "array", "object", "null"][self as usize]
    }

    pub fn of(value: &Value) -> Self {
        match value {
            Value::String(_) => Self::String,
            Value::Number(_) if json::as_integer(value).is_some() => Self::Integer,
            Value::Number(_) => Self::Number,
            Value::Bool(_) => Self::Boolean,
            Value::Array(_) => Self::Array,
            Value::Object(_) => Self::Object,
            Value::Null => Self::Null,
        }
    }

    pub fn is_scalar(self) -> bool {
        !matches!(self, Self::Array | Self::Object)
    }
}

/// One end of a range of numbers.
#[derive(Clone, Copy, Debug)]
pub struct Bound<'a> {
    pub value: &'a Value,
    pub exclusive: bool,
}

#[derive(Clone)]
pub struct Shape<'a> {
    pub(super) schemas: &'a Schemas,
    /// The schemas that a value must satisfy together, outermost first.
    parts: Vec<&'a Value>,
    /// Those of the parts that include all the others.
    roots: Vec<&'a Value>,
    /// The `oneOf` and `anyOf` lists from which no branch is chosen yet.
    unions: Vec<&'a [Value]>,
    has_null_branch: bool,
}

impl Schemas {
    pub fn shape<'a>(&'a self, schema: &'a Value) -> Shape<'a> {
        self.shape_of_all([schema])
    }

    fn shape_of_all<'a>(&'a self, parts: impl IntoIterator<Item = &'a Value>) -> Shape<'a> {
        let mut shape =
            Shape { schemas: self, parts: Vec::new(), roots: Vec::new(), unions: Vec::new(), has_null_branch: false };
        parts.into_iter().for_each(|part| shape.require(part));
        shape
    }
}

fn is_null(schema: &Value) -> bool {
    matches!(items(&schema["type"]), [only] if only == "null") || matches!(items(&schema["enum"]), [Value::Null])
}

impl<'a> Shape<'a> {
    /// Includes another schema that the value must satisfy.
    pub fn require(&mut self, schema: &'a Value) {
        self.roots.push(schema);
        self.add(schema);
    }

    fn add(&mut self, schema: &'a Value) {
        if self.parts.len() > 200 || self.parts.iter().any(|part| std::ptr::eq(*part, schema)) {
            return;
        }
        self.parts.push(schema);
        if let Some(target) = referenced_name(schema).and_then(|name| self.schemas.table.get(name)) {
            self.add(target);
        }
        items(&schema["allOf"]).iter().for_each(|part| self.add(part));
        for union in [items(&schema["oneOf"]), items(&schema["anyOf"])] {
            let real: Vec<_> = union.iter().filter(|branch| !is_null(branch)).collect();
            self.has_null_branch |= real.len() < union.len();
            match real.as_slice() {
                [] => {}
                [only] => self.add(only),
                _ => self.unions.push(union),
            }
        }
    }

    /// The shape with each branch of its first open union chosen, and the branch. Empty if there is no union.
    pub fn branches(&self) -> Vec<(Self, &'a Value)> {
        let union = self.unions.first().copied().unwrap_or_default();
        let choose = |branch| {
            let mut chosen = self.clone();
            chosen.unions.remove(0);
            chosen.require(branch);
            (chosen, branch)
        };
        union.iter().filter(|branch| !is_null(branch)).map(choose).collect()
    }

    /// The shape with the first branch of every union chosen.
    #[must_use]
    pub fn settled(self) -> Self {
        self.branches().into_iter().next().map_or(self, |(first, _)| first.settled())
    }

    /// Whether a request may hold this value.
    #[cfg(feature = "validate")]
    pub fn accepts(&self, value: &Value) -> bool {
        self.violations(value).is_ok_and(|broken| broken.is_empty())
    }

    /// The `then` and `else` schemas that apply to this value.
    #[cfg(feature = "validate")]
    pub fn conditionals(&self, value: &Value) -> Vec<&'a Value> {
        let applying = |part: &&'a Value| {
            part.get(if self.schemas.shape(part.get("if")?).accepts(value) { "then" } else { "else" })
        };
        self.parts.iter().filter_map(applying).collect()
    }

    /// The rules that this value would break in a request.
    #[cfg(feature = "validate")]
    pub fn violations(&self, value: &Value) -> Result<Vec<super::Violation>, String> {
        let broken = self.roots.iter().map(|root| self.schemas.violations(root, value, super::Direction::Request));
        Ok(broken.collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub fn all(&self, keyword: &str) -> impl Iterator<Item = &'a Value> {
        self.parts.iter().filter_map(move |part| part.get(keyword))
    }

    pub fn text(&self, keyword: &str) -> &'a str {
        self.all(keyword).find_map(Value::as_str).unwrap_or_default()
    }

    pub fn is(&self, flag: &str) -> bool {
        self.all(flag).any(|value| *value == true)
    }

    /// The name of the schema that this one stands for.
    pub fn name(&self) -> Option<&'a str> {
        self.parts.iter().find_map(|part| referenced_name(part))
    }

    fn allows(&self, kind: Type) -> bool {
        let covers = |listed: &Value| listed == kind.name() || (kind == Type::Integer && listed == "number");
        self.all("type").all(|listed| items(listed).iter().any(covers))
    }

    /// The type that is stated or that the other keywords imply, preferring any other to null.
    pub fn kind(&self) -> Option<Type> {
        if self.all("type").next().is_some() {
            let is_named = |kind: Type| self.all("type").flat_map(items).any(|listed| listed == kind.name());
            return Type::ALL.into_iter().find(|kind| self.allows(*kind) && is_named(*kind));
        }
        let implied = [
            (Type::Object, &["properties", "required", "additionalProperties"][..]),
            (Type::Array, &["items", "prefixItems"]),
            (if self.format_range().is_some() { Type::Integer } else { Type::Number }, &["minimum", "maximum"]),
            (Type::String, &["pattern", "minLength", "maxLength", "format"]),
        ];
        let by_keyword = implied.iter().find(|(_, keywords)| keywords.iter().any(|key| self.all(key).next().is_some()));
        self.choices().first().map(|choice| Type::of(choice)).or(by_keyword.map(|(kind, _)| *kind))
    }

    pub fn is_nullable(&self) -> bool {
        self.has_null_branch || (self.all("type").next().is_some() && self.allows(Type::Null))
    }

    /// The values of `enum` or `const`, without null.
    pub fn choices(&self) -> Vec<&'a Value> {
        let lists: Vec<_> = self.all("const").map(std::slice::from_ref).chain(self.all("enum").map(items)).collect();
        let first = lists.first().copied().unwrap_or_default().iter();
        first.filter(|choice| !choice.is_null() && lists[1..].iter().all(|list| list.contains(choice))).collect()
    }

    pub fn examples(&self) -> impl Iterator<Item = &'a Value> {
        self.all("examples").flat_map(items).filter(|example| !example.is_null())
    }

    pub fn default_value(&self) -> Option<&'a Value> {
        self.all("default").find(|value| !value.is_null())
    }

    /// The tightest limits on a count: `"Length"`, `"Items"` or `"Properties"`.
    pub fn limits(&self, what: &str) -> (usize, Option<usize>) {
        let counts = |end: &str| -> Vec<usize> {
            let stated = self.all(&format!("{end}{what}")).filter_map(Value::as_u64).collect::<Vec<_>>();
            stated.into_iter().map(|count| usize::try_from(count).unwrap_or(usize::MAX)).collect()
        };
        (counts("min").into_iter().max().unwrap_or(0), counts("max").into_iter().min())
    }

    /// The tightest stated lower and upper bounds.
    pub fn range(&self) -> (Option<Bound<'a>>, Option<Bound<'a>>) {
        let tightest = |inclusive, exclusive, sign: f64| {
            let closed = self.all(inclusive).map(|value| Bound { value, exclusive: false });
            let bounds = closed.chain(self.all(exclusive).map(|value| Bound { value, exclusive: true }));
            let key = |bound: &Bound<'_>| sign * bound.value.as_f64().unwrap_or_default();
            bounds.max_by(|left, right| key(left).total_cmp(&key(right)))
        };
        (tightest("minimum", "exclusiveMinimum", 1.0), tightest("maximum", "exclusiveMaximum", -1.0))
    }

    /// The range that an integer format such as `int32` or `uint8` implies.
    pub fn format_range(&self) -> Option<(i128, i128)> {
        format_range(self.text("format"))
    }

    pub fn required(&self) -> BTreeSet<&'a str> {
        self.all("required").flat_map(items).filter_map(Value::as_str).collect()
    }

    pub fn properties(&self) -> BTreeMap<&'a str, Self> {
        let mut parts = BTreeMap::<&str, Vec<&Value>>::new();
        for (name, schema) in self.all("properties").filter_map(Value::as_object).flatten() {
            parts.entry(name).or_default().push(schema);
        }
        parts.into_iter().map(|(name, parts)| (name, self.schemas.shape_of_all(parts))).collect()
    }

    pub fn property(&self, name: &str) -> Option<Self> {
        let parts: Vec<_> = self.all("properties").filter_map(|properties| properties.get(name)).collect();
        (!parts.is_empty()).then(|| self.schemas.shape_of_all(parts))
    }

    /// The shape of a field that `properties` does not list.
    #[cfg(feature = "validate")]
    #[must_use]
    pub fn extra(&self, name: &str) -> Self {
        let by_pattern = self.all("patternProperties").flat_map(json::entries);
        let matching = by_pattern.filter(|(pattern, _)| super::fits_pattern(pattern, name) == Some(true));
        let shape = self.schemas.shape_of_all(matching.map(|(_, schema)| schema));
        if shape.parts.is_empty() { self.inner("additionalProperties") } else { shape }
    }

    /// The shape under a keyword that holds one schema, such as `items` or `additionalProperties`.
    #[must_use]
    pub fn inner(&self, keyword: &str) -> Self {
        self.schemas.shape_of_all(self.all(keyword))
    }

    /// The shape of the item at an index, which in a tuple is its own.
    #[must_use]
    pub fn item(&self, index: usize) -> Self {
        let at = |part: &&'a Value| part["prefixItems"].get(index).or_else(|| part.get("items"));
        self.schemas.shape_of_all(self.parts.iter().filter_map(at))
    }

    /// The shape of whatever lies under these keys.
    pub fn at(&self, keys: &[impl AsRef<str>]) -> Option<Self> {
        let Some((key, rest)) = keys.split_first() else { return Some(self.clone()) };
        let inner = match key.as_ref().parse() {
            Ok(index) if self.kind() == Some(Type::Array) => Some(self.item(index)),
            _ => self.property(key.as_ref()),
        };
        inner.map_or_else(|| self.branches().iter().find_map(|(branch, _)| branch.at(keys)), |inner| inner.at(rest))
    }

    pub fn is_closed(&self) -> bool {
        self.all("additionalProperties").chain(self.all("unevaluatedProperties")).any(|extra| *extra == false)
    }

    /// Whether it describes the content of a file.
    pub fn is_binary(&self) -> bool {
        self.text("format") == "binary"
            || (!self.text("contentMediaType").is_empty() && self.text("contentEncoding").is_empty())
    }
}

pub(super) fn format_range(format: &str) -> Option<(i128, i128)> {
    let bits: u32 =
        format.trim_start_matches('u').strip_prefix("int")?.parse().ok().filter(|bits| (8..=64).contains(bits))?;
    Some(if format.starts_with('u') { (0, (1 << bits) - 1) } else { (-(1 << (bits - 1)), (1 << (bits - 1)) - 1) })
}
