//! The TOML table, and the spellings of an address.

use super::*;

const LEAST: &str = "url = 'http://judge.invalid'\nmodel = 'm'\n";

fn parse(more: &str) -> Result<Config, toml::de::Error> {
    toml::from_str(&format!("{LEAST}{more}"))
}

#[test]
fn the_documented_table_shows_the_defaults() {
    let page = include_str!("../../../../docs/judge.md");
    let table = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let config: Config = toml::from_str(table).unwrap();
    assert_eq!(config, Config::new(&config.url, &config.model));
    assert_eq!(parse("").unwrap(), Config::new("http://judge.invalid", "m"));
}

#[test]
fn a_table_survives_being_written_out() {
    let cases = [
        ("true", Caching::Standard),
        ("false", Caching::Off),
        ("'off'", Caching::Off),
        ("'scores'", Caching::Folder("scores".into())),
    ];
    for (written, cache) in cases {
        let config = parse(&format!("timeout = 0.5\ncache = {written}")).unwrap();
        assert_eq!((config.timeout, &config.cache), (0.5, &cache));
        assert_eq!(toml::from_str::<Config>(&toml::to_string(&config).unwrap()).unwrap(), config);
    }
}

#[test]
fn a_table_needs_an_endpoint_and_has_only_known_fields() {
    assert!(toml::from_str::<Config>("model = 'm'").unwrap_err().message().contains("`url`"));
    assert!(parse("key = 'abc'").unwrap_err().message().contains("unknown field `key`"));
    assert!(parse("cache = 3").unwrap_err().message().contains("a folder, true or false"));
}

#[test]
fn a_bad_value_is_named() {
    let good = || parse("cache = false").unwrap();
    let mut cases = vec![
        ("model", Config { model: " ".into(), ..good() }),
        ("key_env", Config { key_env: String::new(), ..good() }),
        ("retries", Config { retries: u32::MAX, ..good() }),
        ("concurrency", Config { concurrency: 0, ..good() }),
        ("concurrency", Config { concurrency: usize::MAX, ..good() }),
        ("max_bytes", Config { max_bytes: 0, ..good() }),
    ];
    for timeout in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e30] {
        cases.push(("timeout", Config { timeout, ..good() }));
    }
    let urls = ["", "a:80", "ftp://a", "http://", "http://:80", "http://a:99999", "http://a b"];
    cases.extend(urls.map(|url| ("url", Config { url: url.into(), ..good() })));
    for (name, config) in cases {
        let message = Judge::with_variables(config, |_| None).unwrap_err().to_string();
        assert!(message.starts_with(&format!("judge: `{name}` must")), "{message}");
    }
}

#[tokio::test]
async fn an_address_is_completed() {
    let server = Server::recovering(vec![]);
    let cases = [
        ("", "/v1/chat/completions"),
        ("/", "/v1/chat/completions"),
        ("/v1", "/v1/chat/completions"),
        ("/v1/", "/v1/chat/completions"),
        ("/v1/chat/completions/", "/v1/chat/completions"),
        ("/chat/completions", "/chat/completions"),
        ("/api", "/api/v1/chat/completions"),
        ("/v1beta/openai", "/v1beta/openai/chat/completions"),
        ("/deployments/d?api-version=1", "/deployments/d/chat/completions?api-version=1"),
    ];
    for (given, target) in cases {
        judge(Config { url: server.url() + given, ..config(&server) }).score(&CASE).await.unwrap();
        assert_eq!(server.seen().pop().unwrap().target, target);
    }
}
