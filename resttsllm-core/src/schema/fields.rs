//! Names the properties of a schema, so that those a reply held can be counted against those it could hold.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Shape;

/// Bounds the work on recursive schemas and long lists.
const DEPTH: usize = 8;
const ITEMS: usize = 5;

impl Shape<'_> {
    /// Adds `Owner.property` for each property that a reply may hold or, given a value, does hold. The owner is the
    /// nearest named schema, or else `owner`.
    pub fn add_fields(&self, owner: &str, value: Option<&Value>, found: &mut BTreeSet<String>) {
        self.add_fields_within(DEPTH, owner, value, found);
    }

    fn add_fields_within(&self, depth: usize, owner: &str, value: Option<&Value>, found: &mut BTreeSet<String>) {
        let Some(depth) = depth.checked_sub(1) else { return };
        let owner = self.name().unwrap_or(owner);
        for (name, shape) in self.properties() {
            let inner = value.map(|value| value.get(name));
            if shape.is("writeOnly") || inner == Some(None) {
                continue;
            }
            let field = format!("{owner}.{name}");
            // A schema needs one visit, but each value can hold other properties of it.
            if found.insert(field.clone()) || inner.flatten().is_some_and(|it| it.is_object() || it.is_array()) {
                shape.add_fields_within(depth, &field, inner.flatten(), found);
            }
        }
        if self.all("items").next().is_some() {
            let items = value.map(|value| value.as_array().into_iter().flatten().take(ITEMS).map(Some).collect());
            for item in items.unwrap_or(vec![None]) {
                self.inner("items").add_fields_within(depth, owner, item, found);
            }
        }
        for (_, branch) in self.branches() {
            self.schemas.shape(branch).add_fields_within(depth / 2, owner, value, found);
        }
    }
}
