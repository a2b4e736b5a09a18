//! Keeps both changes when two games have changed one JSON file, each unaware of the other.

use serde_json::{Map, Value};

use super::storage::{Content, Replacement, without_mark};

impl Replacement {
    /// The same change, made to what the file holds now. `None` if that would undo another's.
    pub(crate) fn onto(&self, path: &str, now: Content) -> Option<Replacement> {
        if now == self.before || now == self.after {
            return Some(Replacement { before: now, after: self.after.clone() });
        }
        // Lists are in folders of their own, and two versions of one cannot be merged.
        if path.contains('/') {
            return None;
        }
        let parsed = |content: &Content| match content {
            Some(bytes) => serde_json::from_slice(without_mark(bytes)).ok().map(Some),
            None => Some(None::<Value>),
        };
        let base = parsed(&self.before)?;
        let ours = parsed(&self.after)?;
        let theirs = parsed(&now)?;
        let merged = merge(base.as_ref(), ours.as_ref(), theirs.as_ref())?;
        Some(Replacement {
            before: now,
            after: Some(serde_json::to_vec_pretty(&merged).ok()?.into()),
        })
    }
}

/// `None` stands for a value that is absent. Where both changed the very same one, ours is later.
fn merge(base: Option<&Value>, ours: Option<&Value>, theirs: Option<&Value>) -> Option<Value> {
    match (ours, theirs) {
        _ if ours == base => theirs.cloned(),
        _ if theirs == base => ours.cloned(),
        (Some(Value::Object(ours)), Some(Value::Object(theirs))) => {
            let field = |name: &String| {
                let base = base.and_then(|base| base.get(name));
                Some((name.clone(), merge(base, ours.get(name), theirs.get(name))?))
            };
            Some(Map::from_iter(theirs.keys().chain(ours.keys()).filter_map(field)).into())
        }
        (Some(Value::Array(ours)), Some(Value::Array(theirs))) => {
            let base = base.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
            let only_ours = ours.iter().filter(|item| twin(item, theirs).is_none());
            let item = |item| merge(twin(item, base), twin(item, ours), twin(item, theirs));
            Some(theirs.iter().chain(only_ours).filter_map(item).collect())
        }
        _ => ours.or(theirs).cloned(),
    }
}

fn twin<'a>(item: &Value, items: &'a [Value]) -> Option<&'a Value> {
    items.iter().find(|other| identity(other) == identity(item))
}

/// A mark goes by its test and its pupil. Anything else goes by its id, or else by its value.
fn identity(item: &Value) -> [&Value; 2] {
    match item.get("test").zip(item.get("pupil")) {
        Some(mark) => mark.into(),
        None => [item.get("id").unwrap_or(item); 2],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_side_s_additions_changes_and_removals_are_kept() {
        let base = json!({"all": [{"id": 1, "name": "An"}, {"id": 2}], "sound": true});
        let ours = json!({"all": [{"id": 1, "name": "Ann"}, {"id": 2}, {"id": 3}], "sound": true});
        let theirs = json!({"all": [{"id": 1, "name": "An", "gentle": true}, {"id": 4}]});
        let both = json!({"all": [{"id": 1, "name": "Ann", "gentle": true}, {"id": 4}, {"id": 3}]});
        assert_eq!(merge(Some(&base), Some(&ours), Some(&theirs)), Some(both));
    }
}
