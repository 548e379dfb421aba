//! Feeds one parser, named in `PARSER`, through the page's requests. Nothing may panic or hang,
//! and whatever is stored must open again. `fuzz/run` runs it.

#![no_main]

use std::{collections::BTreeMap, sync::LazyLock};

use codecrack::Page;
use serde_json::{Value, json};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER"));

#[derive(Default)]
struct Tab {
    page: Page,
    storage: BTreeMap<String, Value>,
}

impl Tab {
    fn send(&mut self, request: Value, file: &[u8]) -> Value {
        let envelope = json!({ "today": "2027-01-01", "unique": "1", "stored": self.storage, "request": request });
        let reply: Value =
            serde_json::from_str(&self.page.call(&envelope.to_string(), file)).unwrap();
        self.storage.extend(
            serde_json::from_value::<Vec<(String, Value)>>(reply["writes"].clone()).unwrap(),
        );
        reply
    }

    fn open(&mut self, link: &str) -> Value {
        self.send(json!({ "start": { "link": link } }), &[])
    }

    /// Another tab opens all that this one stored, without complaint.
    fn check_storage(self) {
        let mut other = Tab { storage: self.storage, page: Page::default() };
        assert_eq!(
            [&other.open("")["notices"], &other.send(json!("stats"), &[])["notices"]],
            [&json!([]); 2]
        );
    }
}

/// Gives an ID the two check characters that make it pass, so that the fuzzer gets behind them.
fn checked(tab: &mut Tab, body: &str) {
    const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let mut endings =
        ALPHABET.chars().flat_map(|a| ALPHABET.chars().map(move |b| format!("{body}{a}{b}")));
    let mut page = Page::default();
    let mut opens = |id: &String| {
        let envelope =
            json!({ "today": "2027-01-01", "unique": "1", "request": { "open": { "link": id } } });
        !page.call(&envelope.to_string(), &[]).starts_with("{\"error\"")
    };
    tab.open(&endings.find(&mut opens).unwrap_or_default());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut tab, text) = (Tab::default(), String::from_utf8_lossy(bytes));
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    match &**PARSER {
        "lists" => {
            let read = tab.send(json!({ "read-list": { "name": "" } }), bytes);
            assert!(read["error"].is_string() || tab.open("game=words")["error"].is_null());
        }
        "guesses" => {
            let game = if first.contains(char::is_numeric) { "safe" } else { "words" };
            let id = tab.send(json!({ "make-id": { "game": game, "code": first } }), &[])["result"]
                .take();
            assert!(tab.open(id.as_str().unwrap_or_default())["error"].is_null());
            for line in rest.lines().take(12) {
                let actions = if line == "?" {
                    vec![json!("hint")]
                } else {
                    vec![json!({ "type": line }), json!("submit"), json!("erase")]
                };
                actions.iter().for_each(|action| _ = tab.send(json!({ "play": action }), &[]));
            }
        }
        "clues" => {
            let game = if first.contains('w') { "words" } else { "safe" };
            let (rules, clues) =
                (json!({ "distinct": first.contains('d') }), Vec::from_iter(rest.lines().take(8)));
            let question = json!({ "game": game, "rules": rules, "number": first.parse::<usize>().ok(), "list": "classic", "scrambled": !first.contains('u'), "clues": clues });
            tab.send(json!({ "solve": question }), &[]);
        }
        "ids" if first.starts_with('+') => checked(&mut tab, &first[1..]),
        "ids" => _ = tab.open(first),
        "history" => {
            tab.send(json!("import"), bytes);
            tab.storage.extend(
                ["saved/a", "history/a", "settings", "list"].map(|key| (key.into(), json!(text))),
            );
            tab.open("");
            tab.send(json!("stats"), &[]);
            return;
        }
        other => panic!("There is no parser called {other}."),
    }
    tab.check_storage();
});
