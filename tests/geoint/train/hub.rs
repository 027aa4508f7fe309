//! Models that are named as on the Hugging Face hub.

use std::path::PathBuf;
use std::{env, fs};

use tempfile::TempDir;

use super::mock_hub::{Fault, Hub, MAIN, PROPOSED, SENT};
use super::released::{SETTINGS, released};
use crate::endpoint::Ended;

/// A hub, and an empty folder for `HF_HOME`.
struct User {
    hub: Hub,
    home: TempDir,
}

impl User {
    fn new() -> User {
        User { hub: Hub::start(), home: tempfile::tempdir().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn meets(&self, fault: Fault) {
        self.hub.state.lock().unwrap().fault = fault;
    }

    /// Fine-tunes the model for one step. `~` in a variable stands for the user's folder.
    fn trains(&self, model: &str, variables: &[(&str, &str)]) -> Ended {
        let arguments = format!("train sft {SETTINGS} --set sft.steps=1 --model {model} --out");
        let (mut command, out) = (super::command(&released(), &arguments), TempDir::new().unwrap());
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("HF_") || name == "GEOINT_MODELS" {
                command.env_remove(name);
            }
        }
        command.env("HF_ENDPOINT", self.hub.url()).env("HF_HOME", self.home.path());
        for (name, value) in variables {
            command.env(name, value.replace('~', self.home.path().to_str().unwrap()));
        }
        Ended::of(command.env("NO_PROXY", "*").arg(out.path()))
    }

    fn has_weights(&self, cache: &str, commit: &str) -> bool {
        let file = format!("{cache}/models--owner--model/snapshots/{commit}/model.safetensors");
        fs::read(self.path(&file)).ok() == fs::read(released().join("sft/model.safetensors")).ok()
    }

    /// The ranges of the weights that were asked for since the last look at the requests.
    fn ranges(&self) -> Vec<String> {
        let stored = self.hub.requests().into_iter().filter(|one| one.path == "/storage");
        stored.map(|one| one.headers["range"].clone()).collect()
    }
}

#[test]
fn a_model_is_downloaded_once_into_the_shared_cache() {
    let user = User::new();
    user.trains("owner/model", &[]).with(0, "fetching model.safetensors of owner/model");
    assert!(user.has_weights("hub", MAIN));
    assert_eq!(fs::read_to_string(user.path("hub/models--owner--model/refs/main")).unwrap(), MAIN);
    assert_eq!(user.ranges(), ["bytes=0-"]);
    user.trains("owner/model", &[]).with(0, "sft: 1/1");
    assert_eq!(user.hub.requests().len(), 0);
}

#[test]
fn the_shards_that_an_index_names_are_downloaded() {
    let user = User::new();
    user.hub.state.lock().unwrap().is_sharded = true;
    user.trains("owner/model", &[]).with(0, "fetching part.safetensors");
}

#[test]
fn variables_move_the_cache() {
    let user = User::new();
    for (variables, cache) in [
        (&[("HF_HOME", ""), ("XDG_CACHE_HOME", "~/caches")][..], "caches/huggingface/hub"),
        (&[("HF_HUB_CACHE", "~/theirs")], "theirs"),
        (&[("HF_HUB_CACHE", "~/theirs"), ("GEOINT_MODELS", "~/ours")], "ours"),
    ] {
        user.trains("owner/model", variables).with(0, "fetching");
        assert!(user.has_weights(cache, MAIN), "{cache}");
    }
    assert!(!user.path("hub").exists());
}

#[test]
fn a_revision_is_a_branch_or_a_commit_and_shares_its_files() {
    let user = User::new();
    user.trains(&format!("owner/model@{MAIN}"), &[]).with(0, "fetching");
    user.trains("owner/model@refs/pr/1", &[]).with(0, "sft: 1/1");
    assert!(user.has_weights("hub", MAIN) && user.has_weights("hub", PROPOSED));
    assert_eq!(user.ranges(), ["bytes=0-"]);
    user.trains("owner/model@nothing", &[]).with(2, "the hub gives no config.json");
    user.trains("owner/model@../up", &[]).with(2, "neither a folder nor");
}

#[test]
fn offline_mode_sends_nothing() {
    let (user, offline) = (User::new(), [("HF_HUB_OFFLINE", "1")]);
    user.trains("owner/model", &offline).with(2, "unset HF_HUB_OFFLINE");
    assert_eq!(user.hub.requests().len(), 0);
    user.trains("owner/model", &[("HF_HUB_OFFLINE", "0")]).with(0, "fetching");
    user.hub.requests();
    // Another tool need not have noted which files the model lacks.
    fs::remove_dir_all(user.path("hub/models--owner--model/.no_exist")).unwrap();
    user.trains("owner/model", &offline).with(0, "sft: 1/1");
    assert_eq!(user.hub.requests().len(), 0);
}

#[test]
fn the_token_is_found_and_goes_to_the_hub_alone() {
    for (stored, variables, is_let_in) in [
        ("right\n", &[][..], true),
        ("wrong", &[("HF_TOKEN", "right")], true),
        ("wrong", &[("HF_TOKEN_PATH", "~/elsewhere")], true),
        ("right", &[("HF_HUB_CACHE", "~/far/away")], true),
        ("right", &[("HF_HUB_DISABLE_IMPLICIT_TOKEN", "true")], false),
        ("", &[], false),
    ] {
        let user = User::new();
        user.hub.state.lock().unwrap().token = Some("right");
        fs::write(user.path("token"), stored).unwrap();
        fs::write(user.path("elsewhere"), "right\n").unwrap();
        let ended = user.trains("owner/model", variables);
        if !is_let_in {
            ended.with(2, "for a gated model set HF_TOKEN");
            continue;
        }
        ended.with(0, "fetching");
        let requests = user.hub.requests().into_iter();
        let foreign =
            Vec::from_iter(requests.filter(|r| r.headers["host"].starts_with("localhost")));
        assert!(foreign.len() == 1 && !foreign[0].headers.contains_key("authorization"));
    }
}

#[test]
fn a_download_that_is_cut_off_or_stalls_goes_on_where_it_stopped() {
    for (fault, seconds, said, then) in [
        (Fault::Cut, "60", "cannot download", Fault::None),
        (Fault::Stall, "3", "timeout", Fault::None),
        (Fault::Cut, "60", "cannot download", Fault::IgnoresRanges),
    ] {
        let user = User::new();
        user.meets(fault);
        user.trains("owner/model", &[("HF_HUB_DOWNLOAD_TIMEOUT", seconds)]).with(3, said);
        user.trains("owner/model", &[("HF_HUB_OFFLINE", "1")]).with(2, "no model.safetensors");
        user.meets(then);
        user.trains("owner/model", &[]).with(0, "sft: 1/1");
        assert!(user.has_weights("hub", MAIN));
        assert_eq!(user.ranges(), ["bytes=0-".to_owned(), format!("bytes={SENT}-")]);
    }
}

#[test]
fn a_bad_reply_leaves_nothing_in_the_way() {
    let user = User::new();
    user.meets(Fault::Escapes);
    user.trains("owner/model", &[]).with(3, "lacks a usable commit, ETag or size");
    assert_eq!(fs::read_dir(user.home.path()).unwrap().count(), 0);
    user.meets(Fault::Expired);
    user.trains("owner/model", &[]).with(3, "403");
    user.meets(Fault::None);
    user.trains("owner/model", &[]).with(0, "sft: 1/1");
    assert!(user.has_weights("hub", MAIN));
}
