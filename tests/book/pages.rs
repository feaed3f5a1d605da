//! The real book, built from the copy that the binary carries.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::support::{ROOT, files_in, stdout, workbook};

static SITE: LazyLock<HashMap<String, Vec<u8>>> = LazyLock::new(|| {
    let elsewhere = tempfile::tempdir().unwrap();
    stdout(&mut workbook(&elsewhere, &["build", "--still", "--out", "."]));
    let read = |file: String| (file.clone(), fs::read(elsewhere.path().join(file)).unwrap());
    files_in(elsewhere.path()).into_iter().map(read).collect()
});

fn text_files(extension: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SITE.iter().filter(move |(name, _)| name.ends_with(extension));
    files.map(|(name, bytes)| (&**name, str::from_utf8(bytes).unwrap()))
}

fn all<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[test]
fn every_figure_is_shown_and_no_snapshot_is_left_over() {
    let print = str::from_utf8(&SITE["print.html"]).unwrap();
    let shown = all(r#"data-figure="([^"]+)""#, print);
    let shown: HashSet<_> = shown.iter().map(|name| name.replace('/', "-") + ".snap").collect();
    let pinned = files_in(&Path::new(ROOT).join("tests/snapshots")).into_iter();
    assert_eq!(shown, pinned.filter(|file| file.ends_with(".snap")).collect());
}

#[test]
fn every_link_of_the_built_pages_arrives() {
    let ids: HashMap<_, _> =
        text_files(".html").map(|(name, html)| (name, all(r#" id="([^"]+)""#, html))).collect();
    for (name, html) in text_files(".html").filter(|(name, _)| *name != "404.html") {
        for address in all(r#" (?:href|src)="([^":]*)""#, html) {
            let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
            let mut path: Vec<_> = name.split('/').collect();
            path.truncate(path.len() - usize::from(!file.is_empty()));
            for part in file.split('?').next().unwrap().split('/').filter(|part| !part.is_empty()) {
                if part == ".." { path.truncate(path.len() - 1) } else { path.push(part) }
            }
            let path = path.join("/");
            assert!(SITE.contains_key(&path), "{name} links to {address}");
            assert!(
                anchor.is_empty() || ids[&*path].contains(&anchor),
                "{name} links to {address}"
            );
        }
    }
}

#[test]
fn chapters_are_numbered_and_other_pages_are_not() {
    let numbers = |page: &str| {
        all(r#"<h1[^>]* data-chapter="([^"]*)""#, str::from_utf8(&SITE[page]).unwrap())
    };
    assert_eq!(numbers("noise_1d.html"), ["1."]);
    assert_eq!(numbers("hashing.html"), ["5."]);
    assert_eq!(numbers("dictionary.html"), [""; 0]);
}

#[test]
fn nothing_is_requested_from_outside() {
    let requests = r#"(?:<link[^>]* href="| src="|url\(['"]?)((?:https?:)?//[^"')]*)"#;
    for (name, text) in text_files(".html").chain(text_files(".css")) {
        assert_eq!(all(requests, text), [""; 0], "in {name}");
    }
}

#[test]
fn every_chapter_is_under_700_kb_compressed() {
    for (name, html) in text_files(".html").filter(|(name, _)| *name != "print.html") {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        packed.write_all(html.as_bytes()).unwrap();
        let size = packed.finish().unwrap().len();
        assert!(size < 700_000, "{name} is {size} bytes");
    }
}
