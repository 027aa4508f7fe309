//! The key goes to the endpoint, and nowhere else.

use serde_json::json;

use super::*;

#[track_caller]
fn assert_no_key(text: &str) {
    for start in 0..=KEY.len() - 8 {
        assert!(!text.contains(&KEY[start..start + 8]), "{text}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_server_that_echoes_the_key_does_not_put_it_in_an_error() {
    let mut answers = vec![
        Answer::error(401, KEY),
        Answer::error(400, &format!("bad header: Bearer {KEY}")),
        Answer::http(500, &[], &format!(r#"{{"trace": "{}"}}"#, KEY.replace('/', "\\/"))),
        Answer::http(200, &[], KEY),
        Answer::http(302, &[&format!("Location: /in/{}", KEY.replace('+', "%2B"))], ""),
        Answer::choice(json!({"refusal": KEY}), "stop"),
        Answer::says(KEY),
        Answer::Raw(format!("{KEY}\r\n\r\n")),
    ];
    answers.extend([380, 390, 399].map(|length| Answer::error(404, &("-".repeat(length) + KEY))));
    for answer in answers {
        let error = score(&Server::always(answer)).await.unwrap_err();
        assert_no_key(&format!("{error} {error:?}"));
    }
}

#[tokio::test]
async fn a_key_in_the_address_is_not_shown() {
    let server = Server::always(Answer::error(404, "no"));
    let url = format!("{}/{KEY}/v1?token=other-secret&key={KEY}", server.url());
    let config = Config { url, ..config(&server) };
    let judge = judge(config.clone());
    let error = judge.score(&CASE).await.unwrap_err();
    let shown = format!("{config:?} {judge:?} {error} {error:?}");
    assert_no_key(&shown);
    assert!(shown.contains("/[key]/v1/chat/completions") && !shown.contains("other-secret"));
}

#[test]
fn a_misplaced_key_is_refused_without_being_repeated() {
    let server = Server::recovering(vec![]);
    let with_password = server.url().replace("//", &format!("//me:{}@", &KEY[8..]));
    let cases = [
        (Config { key_env: KEY.into(), ..config(&server) }, KEY.to_owned()),
        (Config { url: KEY.into(), ..config(&server) }, KEY.to_owned()),
        (Config { url: with_password, ..config(&server) }, KEY.to_owned()),
        (config(&server), format!("{KEY}\r\nX-Other: 1")),
    ];
    for (config, value) in cases {
        let error = Judge::with_variables(config.clone(), |_| Some((&value).into())).unwrap_err();
        assert_no_key(&format!("{config:?} {error} {error:?}"));
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = Server::recovering(vec![]);
    let target = format!("{}/v1/chat/completions", elsewhere.url());
    for status in [301, 302, 303, 307, 308] {
        let location = format!("Location: {target}?token=secret");
        let server = Server::always(Answer::http(status, &[&location], ""));
        assert_eq!(fault(score(&server).await), Fault::Redirected(target.clone()));
    }
    assert!(elsewhere.seen().is_empty());
}

#[tokio::test]
async fn only_the_default_variable_may_be_unset() {
    let server = Server::recovering(vec![Answer::error(401, "who are you?")]);
    let keyless = Judge::with_variables(config(&server), |_| None).unwrap();
    let message = keyless.score(&CASE).await.unwrap_err().to_string();
    assert!(message.ends_with("wants a key; set GEOINT_JUDGE_KEY"), "{message}");
    keyless.score(&CASE).await.unwrap();
    assert_eq!(server.seen()[1].authorization, None);

    let named = Config { key_env: "TEAM_KEY".into(), ..config(&server) };
    let message = Judge::with_variables(named.clone(), |_| None).unwrap_err().to_string();
    assert!(message.contains("TEAM_KEY, which is not set"), "{message}");
    let variable = |name: &str| (name == "TEAM_KEY").then(|| "abc\n".into());
    Judge::with_variables(named, variable).unwrap().score(&CASE).await.unwrap();
    assert_eq!(server.seen()[2].authorization.as_deref(), Some("Bearer abc"));
}
