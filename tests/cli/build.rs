use std::fs;

use crate::support::{BUILD, assert_mentions, files_in, refusal, small_checkout, stdout, workbook};

#[test]
fn a_rebuild_removes_its_own_stale_files_and_no_others() {
    let checkout = small_checkout("# Trial\n");
    let path = |file: &str| checkout.path().join(file);
    fs::create_dir_all(path("site/css")).unwrap();
    for mine in ["site/notes.txt", "site/css/mine.css", "outside.txt", "book/src/extra.txt"] {
        fs::write(path(mine), "mine").unwrap();
    }
    stdout(&mut workbook(&checkout, BUILD));
    assert!(path("site/extra.txt").exists() && path("site/index.html").exists());

    fs::remove_file(path("book/src/extra.txt")).unwrap();
    let ledger = path("site/.noise-workbook-files");
    fs::write(&ledger, fs::read_to_string(&ledger).unwrap() + "../outside.txt\n").unwrap();
    stdout(&mut workbook(&checkout, BUILD));
    assert!(!path("site/extra.txt").exists());
    for mine in ["site/notes.txt", "site/css/mine.css", "outside.txt"] {
        assert_eq!(fs::read_to_string(path(mine)).unwrap(), "mine");
    }
}

#[test]
fn a_file_of_the_users_is_never_replaced() {
    let checkout = small_checkout("# Trial\n");
    let site = checkout.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "mine").unwrap();
    assert_mentions(&refusal(&mut workbook(&checkout, BUILD)), &["index.html", "not from a build"]);
    assert_eq!(files_in(&site), ["index.html"]);
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), "mine");
}

#[test]
fn an_unusable_folder_is_named() {
    let checkout = small_checkout("# Trial\n");
    fs::write(checkout.path().join("site"), "mine").unwrap();
    assert_mentions(&refusal(&mut workbook(&checkout, BUILD)), &["cannot", "site"]);
}

#[test]
fn without_the_wasm_target_the_figures_are_still_and_the_cure_is_printed() {
    let checkout = small_checkout("# Trial\n\n{{#figure noise_1d/table}}\nA caption.\n");
    let printed = stdout(workbook(&checkout, &["build"]).env("RUSTC", "no-such-compiler"));
    assert_mentions(&printed, &["rustup target add wasm32-unknown-unknown"]);
    let page = fs::read_to_string(checkout.path().join("target/book/trial.html")).unwrap();
    assert!(page.contains("<polyline") && !page.contains("class=\"controls\""));
}
