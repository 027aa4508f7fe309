//! Holds replies against the OpenAPI file.
//!
//! This is stricter than JSON Schema: where an object's properties are listed, any other is an
//! error unless the schema allows it outright. So a field cannot be added without being documented.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::client::Reply;

pub(crate) static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(geoint_server::OPENAPI).unwrap());

fn resolve(part: &Value) -> &Value {
    let Some(place) = part["$ref"].as_str() else { return part };
    DOCUMENT.pointer(&place[1..]).unwrap_or_else(|| panic!("nothing is at {place}"))
}

#[track_caller]
pub(crate) fn assert_reply(method: &str, path: &str, reply: &Reply) {
    let response = resolve(&DOCUMENT["paths"][path][method]["responses"][reply.status.to_string()]);
    let media = reply.headers["content-type"].split(';').next().unwrap();
    let schema = &response["content"][media]["schema"];
    assert!(schema.is_object(), "{method} {path} does not document {reply:?}");
    for header in response["headers"].as_object().into_iter().flat_map(|headers| headers.keys()) {
        assert!(reply.headers.contains_key(&header.to_lowercase()), "no {header} in {reply:?}");
    }
    let body = if media == "application/json" { reply.json() } else { json!(reply.body) };
    assert_eq!(fits(&body, schema), Ok(()), "{}", reply.body);
}

fn has_type(value: &Value, name: &Value) -> bool {
    match (name.as_str(), value) {
        (Some("integer"), _) => value.is_i64(),
        (Some("null"), Value::Null)
        | (Some("boolean"), Value::Bool(_))
        | (Some("number"), Value::Number(_))
        | (Some("string"), Value::String(_))
        | (Some("array"), Value::Array(_))
        | (Some("object"), Value::Object(_)) => true,
        _ => each(name).any(|name| has_type(value, name)),
    }
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn fits(value: &Value, schema: &Value) -> Result<(), String> {
    let schema = resolve(schema);
    for (keyword, rule) in schema.as_object().unwrap() {
        let holds = match keyword.as_str() {
            "description" | "additionalProperties" => true,
            "type" => has_type(value, rule),
            "enum" => each(rule).any(|option| option == value),
            "required" => each(rule).all(|key| value.get(key.as_str().unwrap()).is_some()),
            "items" => each(value).try_for_each(|item| fits(item, rule)).map(|()| true)?,
            "oneOf" => {
                let faults: Vec<_> = each(rule).filter_map(|one| fits(value, one).err()).collect();
                if faults.len() + 1 != each(rule).count() {
                    return Err(format!("not just one of the forms: {}", faults.join("; ")));
                }
                true
            }
            "properties" => {
                for (key, part) in value.as_object().into_iter().flatten() {
                    match rule.get(key) {
                        Some(rule) => fits(part, rule).map_err(|why| format!("{key}: {why}"))?,
                        None if schema["additionalProperties"] == true => {}
                        None => return Err(format!("`{key}` is not documented")),
                    }
                }
                true
            }
            _ => panic!("the keyword `{keyword}` is not understood"),
        };
        if !holds {
            return Err(format!("{value} breaks {keyword} {rule}"));
        }
    }
    Ok(())
}

#[test]
fn a_value_that_strays_from_the_file_is_caught() {
    let schema = json!({ "$ref": "#/components/schemas/ItemError" });
    assert!(fits(&json!({ "error": { "code": "panic", "message": "" } }), &schema).is_ok());
    for stray in [
        json!({ "error": { "code": "panic" } }),
        json!({ "error": { "code": "other", "message": "" } }),
        json!({ "error": { "code": "panic", "message": 1 } }),
        json!({ "error": { "code": "panic", "message": "" }, "reward": 0 }),
    ] {
        assert!(fits(&stray, &schema).is_err(), "{stray}");
    }
}
