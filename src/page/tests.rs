//! The page's requests, with a map in place of the browser's storage.

use std::collections::BTreeMap;

use super::*;

type Storage = BTreeMap<String, String>;

/// A tab, which sees all of the storage anew with each request.
#[derive(Default)]
struct Tab {
    page: Page,
    seen: Storage,
}

impl Tab {
    fn send(&mut self, storage: &mut Storage, request: Value, file: &str) -> Value {
        static CLOCK: std::sync::atomic::AtomicI64 = std::sync::atomic::AtomicI64::new(1);
        let unique = CLOCK.fetch_add(1, std::sync::atomic::Ordering::Relaxed).to_string();
        let stored: BTreeMap<_, _> =
            self.seen.keys().chain(storage.keys()).map(|key| (key, storage.get(key))).collect();
        let envelope = json!({ "today": "2026-12-26", "unique": unique, "stored": stored, "request": request });
        let reply: Value =
            serde_json::from_str(&self.page.call(&envelope.to_string(), file.as_bytes())).unwrap();
        for (key, value) in
            serde_json::from_value::<Vec<(String, Option<String>)>>(reply["writes"].clone())
                .unwrap()
        {
            storage.remove(&key);
            storage.extend(value.map(|value| (key, value)));
        }
        self.seen = storage.clone();
        reply
    }

    fn start(storage: &mut Storage, link: &str) -> (Tab, Value) {
        let mut tab = Tab::default();
        let reply = tab.send(storage, json!({ "start": { "link": link } }), "");
        (tab, reply)
    }

    fn guess(&mut self, storage: &mut Storage, text: &str) -> Value {
        self.send(storage, json!({ "play": { "type": text } }), "");
        self.send(storage, json!({ "play": "submit" }), "")["table"]["view"].take()
    }

    fn stop(&mut self, storage: &mut Storage) -> Value {
        self.send(storage, json!({ "play": "stop" }), "")["table"]["view"].take()
    }
}

#[test]
fn two_tabs_share_a_game_and_keep_their_others() {
    let storage = &mut Storage::new();
    let ((mut one, _), (mut two, _)) =
        (Tab::start(storage, "daily=safe"), Tab::start(storage, "daily=safe"));
    one.guess(storage, "1111");
    assert_eq!(two.guess(storage, "2222")["rows"].as_array().unwrap().len(), 2);
    one.stop(storage);
    two.send(storage, json!("next"), "");
    two.stop(storage);
    let history = one.send(storage, json!("export"), "")["result"].take();
    assert!(
        history.as_str().unwrap().lines().count() == 2
            && history.as_str().unwrap().contains("1111 2222 #")
    );
    assert!(storage.keys().all(|key| key.starts_with("history/")));
}

#[test]
fn a_saved_game_keeps_its_rules_and_a_waiting_one_takes_the_new() {
    let (storage, change) = (
        &mut Storage::new(),
        |length| json!({ "settings": { "change": { "safe": { "length": length } } } }),
    );
    let (mut tab, _) = Tab::start(storage, "");
    assert_eq!(tab.send(storage, change(5), "")["table"]["view"]["length"], 5);
    tab.guess(storage, "11111");
    tab.send(storage, change(3), "");
    assert_eq!(Tab::start(storage, "").1["table"]["view"]["length"], 5);
    assert!(tab.send(storage, change(9), "")["error"].as_str().unwrap().contains("2 to 8"));
}

#[test]
fn what_cannot_be_read_is_kept_and_reported() {
    let values = [
        ("settings", "{\"v\":2}"),
        ("saved/daily-safe-2026-12-26", "torn"),
        ("history/daily-safe-2026-12-26", "{\"v\":7}"),
    ];
    let storage = &mut Storage::from(values.map(|(key, value)| (key.into(), value.into())));
    let (mut tab, reply) = Tab::start(storage, "daily=safe");
    assert!(
        reply["notices"].to_string().contains("newer")
            && reply["notices"].to_string().contains("damaged")
    );
    tab.send(storage, json!({ "settings": { "change": { "coach": true } } }), "");
    tab.stop(storage);
    assert!(values.iter().all(|(key, value)| storage[*key].starts_with(value)));
    assert_eq!(tab.send(storage, json!("stats"), "")["result"][0]["figures"][0][1], "1");
}

#[test]
fn a_damaged_link_is_named_and_a_game_opens_all_the_same() {
    for (link, cause) in [
        ("#id=ABC", "damaged"),
        ("#seed=1.5", "not a seed"),
        ("#daily=safe&date=2020-01-01", "no daily"),
        ("#game=<b>", "no game called"),
        ("#a=b", "names no game"),
    ] {
        let (_, reply) = Tab::start(&mut Storage::new(), link);
        assert!(
            reply["error"].as_str().unwrap().contains(cause)
                && reply["table"]["view"]["phase"] == "guessing",
            "{reply}"
        );
    }
}

#[test]
fn a_list_comes_back_whole_and_deals_no_word_twice() {
    let storage = &mut Storage::new();
    Tab::start(storage, "").0.send(
        storage,
        json!({ "read-list": { "name": "week 3" } }),
        "planet\nword\nwords\nΟΔΟΣ\n",
    );
    let (mut tab, _) = Tab::start(storage, "game=words");
    let mut play = || {
        let status = tab.stop(storage)["status"].take();
        tab.send(storage, json!("next"), "");
        status.as_str().unwrap().rsplit(' ').next().unwrap().to_string()
    };
    let mut words = [play(), play(), play(), play()];
    words.sort();
    assert_eq!(words.concat(), "planet.word.words.οδος.");
}

#[test]
fn a_new_list_is_played_at_once_and_the_old_game_waits() {
    let storage = &mut Storage::new();
    let (mut tab, reply) = Tab::start(storage, "seed=1&game=words");
    tab.guess(storage, &"z".repeat(reply["table"]["view"]["length"].as_u64().unwrap() as usize));
    tab.send(storage, json!({ "read-list": { "name": "" } }), "photosynthesis");
    assert_eq!(
        tab.send(storage, json!({ "open": { "link": "game=words" } }), "")["table"]["view"]["length"],
        14
    );
    assert_eq!(
        Tab::start(storage, "seed=1&game=words").1["table"]["view"]["progress"],
        "9 guesses left"
    );
}

/// This storage was released. It must always open.
#[test]
fn storage_of_version_1_opens_whole() {
    let storage =
        &mut serde_json::from_str(include_str!("../../tests/fixtures/v1/browser.json")).unwrap();
    let (mut tab, reply) = Tab::start(storage, "");
    assert_eq!(
        (&reply["notices"], &reply["table"]["view"]["rows"][0]["symbols"]),
        (&json!([]), &json!(["c", "o", "m", "e", "t"]))
    );
    let options = tab.send(storage, json!({ "settings": {} }), "")["result"].take();
    assert_eq!((&options["list"], &options["lists"][2][1]), (&json!("own"), &json!("space.txt")));
    assert_eq!(tab.send(storage, json!("stats"), "")["result"][0]["figures"][0][1], "1");
}
