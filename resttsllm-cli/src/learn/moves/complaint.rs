//! What the server's refusal names: a field, the allowed values, a length, an order of dates, a media type.

use resttsllm_build::plan::inputs::Input;
use resttsllm_build::plan::values::{self, Want, examples};
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::schema::Type;
use resttsllm_core::tsl::{BODY, Request, template};
use resttsllm_core::wire::media;
use resttsllm_core::words;
use serde_json::{Value, json};

use super::{View, put, rebind, set};

/// The refusal's own sentences, without the keys of its JSON or its echo of the request.
fn sentences(said: &str) -> String {
    let Some(body) = said.split_once(' ').and_then(|(_, body)| serde_json::from_str::<Value>(body).ok()) else {
        return said.replace("\\\"", "\"");
    };
    let mut texts = Vec::new();
    json::each_leaf(&body, &Pointer::default(), &mut |pointer, value| {
        let keys = pointer.keys();
        if !keys
            .iter()
            .any(|key| words::is_among(key, "input request_body url path timestamp trace instance documentation_url"))
        {
            // `{"errors": {"title": ["is blank"]}}` names the field by a key.
            let is_field = |key: &&String| {
                !words::is_among(
                    key,
                    "error errors message messages msg detail details description name type code loc location title status info",
                )
            };
            texts.extend(keys.iter().filter(is_field).cloned().chain(value.as_str().map(str::to_owned)));
        }
    });
    texts.join(" ; ")
}

pub fn moves(view: &View<'_, '_>) -> Vec<Request> {
    if view.refusal.status.is_none() {
        return Vec::new();
    }
    let text = sentences(&view.refusal.said);
    let said = words::split(&text);
    // A name of several words can be written as one, or as several.
    let phrases: Vec<_> = (1..=4).flat_map(|length| said.windows(length).map(<[String]>::concat)).collect();
    let is_named = |input: &&Input<'_>| {
        let name = words::squash(&input.name);
        !input.is_whole_body()
            && phrases.iter().any(|phrase| {
                *phrase == name
                    || words::singular(phrase) == words::singular(&name)
                    || format!("{phrase}name") == name
                    || format!("{phrase}id") == name
            })
    };
    let mut named: Vec<_> = view.inputs.iter().filter(is_named).collect();
    named.sort_by_key(|input| (std::cmp::Reverse(words::split(&input.name).len()), input.pointer.keys().len()));
    named.truncate(6);

    let absent: Vec<_> = named.iter().filter(|input| input.current.is_none() && input.container.is_empty()).collect();
    let fill = |request: Request, input: &&&Input<'_>| {
        input.value().map_or(request.clone(), |value| set(&request, input, value.clone()))
    };
    let mut moves: Vec<_> =
        (absent.len() > 1).then(|| absent.iter().fold(view.request.clone(), fill)).into_iter().collect();
    let offered: Vec<_> = examples::quoted(&text)
        .into_iter()
        .filter(|word| !word.contains('$') && !view.inputs.iter().any(|input| input.name == *word))
        .collect();
    let numbers: Vec<usize> =
        said.iter().filter_map(|word| word.parse().ok()).filter(|number| (1..=300).contains(number)).take(2).collect();
    let mut turns: Vec<_> =
        named.iter().flat_map(|input| for_input(view, input, &offered, &numbers).into_iter().enumerate()).collect();
    turns.extend(unlisted_fields(view, &text).into_iter().enumerate());
    turns.extend(media_types(view, &text).into_iter().enumerate());
    turns.extend(dates(view, &text).into_iter().enumerate());
    if named.is_empty()
        && words::have_phrase(&text, &["one of", "allowed", "must be", "expected", "supported", "valid values"])
    {
        let texts = view
            .inputs
            .iter()
            .filter(|input| input.current.is_some() && input.kind() == Some(Type::String) && !input.is_reference());
        turns.extend(
            texts
                .flat_map(|input| offered.iter().take(2).map(|word| view.with(input, word.as_str().into())))
                .enumerate(),
        );
    }
    turns.sort_by_key(|(turn, _)| *turn);
    moves.extend(turns.into_iter().map(|(_, request)| request));
    moves
}

fn for_input(view: &View<'_, '_>, input: &Input<'_>, offered: &[String], numbers: &[usize]) -> Vec<Request> {
    let mut values: Vec<Value> = input.value().filter(|_| input.current.is_none()).cloned().into_iter().collect();
    let is_list = input.kind() == Some(Type::Array);
    let described = examples::quoted(input.shape.text("description"));
    match input.item_kind() {
        Some(Type::String) | None => {
            let choices = input.shape.choices().into_iter().map(template::literal).take(4);
            let texts = offered.iter().take(3).chain(described.iter().take(3)).map(|word| Value::from(word.as_str()));
            let lengths = numbers.iter().map(|length| format!("${{text({length})}}").into());
            values
                .extend(choices.chain(texts).chain(lengths).map(|value| if is_list { json!([value]) } else { value }));
        }
        Some(Type::Integer | Type::Number) => {
            values.extend(numbers.iter().flat_map(|number| [json!(number), json!(number + 1)]).chain([json!(0)]))
        }
        Some(Type::Boolean) => values.extend([json!(true), json!(false)]),
        _ => {}
    }
    let mut moves: Vec<_> = values.into_iter().map(|value| view.with(input, value)).collect();
    let rebound = rebind::alternatives(view, view.request, input).into_iter().take(4);
    // A made-up value serves only where the spec says what the input means.
    let place = moves.len().min(usize::from(input.is_understood()));
    moves.splice(place..place, rebound);
    if input.kind() == Some(Type::String) && input.current.is_some() && !input.is_in_path() {
        let forms = ["email", "url", "date", "color", "version"]
            .into_iter()
            .filter(|form| words::mention(&view.refusal.said, form));
        moves.extend(
            forms.filter_map(|form| Some(view.with(input, values::plausible(&input.shape, Want::named(form))?))),
        );
    }
    moves.extend((input.current.is_some() && !input.is_in_path()).then(|| put(view.request, &input.pointer, None)));
    moves
}

/// A field that the server asks for and the spec does not have.
fn unlisted_fields(view: &View<'_, '_>, text: &str) -> Vec<Request> {
    if !words::mention(text, "required missing blank empty") {
        return Vec::new();
    }
    let is_path = |word: &&str| {
        word.contains(['.', '_'])
            && word.split(['.', '_']).all(|key| key.len() > 1 && key.chars().all(char::is_alphabetic))
    };
    let tokens: Vec<_> = text
        .split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter))
        .filter(|word| !word.is_empty())
        .collect();
    let is_filler = |word: &str| {
        words::is_among(&word.to_lowercase(), "field is the a parameter property value in body query required missing")
    };
    let beside = tokens
        .iter()
        .enumerate()
        .filter(|(_, word)| words::is_among(&word.to_lowercase(), "required missing"))
        .flat_map(|(at, _)| {
            [tokens[..at].iter().rev().find(|word| !is_filler(word)), tokens[at..].iter().find(|word| !is_filler(word))]
        });
    let names = tokens
        .iter()
        .copied()
        .filter(is_path)
        .map(str::to_owned)
        .chain(examples::quoted(text))
        .chain(beside.flatten().map(|word| (*word).to_owned()));
    let part = if view.operation.body.is_some() { BODY } else { "/query_parameters" };
    let any_text = view.sources.suite.spec.schemas.shape(&Value::Bool(true));
    let field = |name: String| {
        let pointer = Pointer::from(part).join_all(name.split('.'));
        let is_unknown = !name.contains('$')
            && view.request.get(&pointer).is_none()
            && view
                .inputs
                .iter()
                .all(|input| words::squash(&input.name) != words::squash(&name) && input.pointer != pointer);
        is_unknown.then(|| put(view.request, &pointer, values::plausible(&any_text, Want::named(&pointer.name()))))
    };
    names.filter_map(field).take(3).collect()
}

/// The body under each label that a refusal of its media type names.
fn media_types(view: &View<'_, '_>, text: &str) -> Vec<Request> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"/+-.".contains(letter));
    let named =
        words.map(|word| word.trim_end_matches('.')).filter(|word| word.contains('/') && media::is_structured(word));
    let labelled = |name: &str| Request { content_type: Some(name.into()), ..view.request.clone() };
    named.filter(|_| view.refusal.status == Some(415)).take(3).map(labelled).collect()
}

/// Every time moved into the past, further into the future, or into the reverse order.
fn dates(view: &View<'_, '_>, text: &str) -> Vec<Request> {
    let shifted = |pairs: &[(&str, &str)]| {
        let mut request = view.request.clone();
        for (pointer, value) in view.request.leaves() {
            let moved = value.as_str().and_then(|time| {
                pairs.iter().find(|(from, _)| time.contains(from)).map(|(from, to)| time.replace(from, to))
            });
            moved.into_iter().for_each(|time| request.set(&pointer, time.into()));
        }
        request
    };
    let shifts: [&[_]; 3] = [
        &[("(+1d)", "(-2d)"), ("(+2d)", "(-1d)")],
        &[("(-1d)", "(+1d)"), ("(+2d)", "(+40d)")],
        &[("(+1d)", "(+2d)"), ("(+2d)", "(+1d)")],
    ];
    if words::mention(text, "before after past future earlier later date") {
        shifts.map(shifted).into()
    } else {
        Vec::new()
    }
}
