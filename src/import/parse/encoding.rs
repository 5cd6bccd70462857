//! Turns the bytes of a text file into text with `\n` line ends, whatever saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
use encoding_rs::{WINDOWS_1255, WINDOWS_1256, WINDOWS_1257};

use crate::pack::languages;

const SAMPLE_BYTES: usize = 32 << 10;

pub fn is_text(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_control = |c: &char| matches!(c, '\0'..='\u{8}' | '\u{e}'..='\u{19}');
    let (text, ..) = utf16(bytes).unwrap_or(WINDOWS_1252).decode(sample);
    text.chars().filter(is_control).count() <= 1 + sample.len() / 50
}

pub fn decode<'a>(bytes: &'a [u8], language: Option<&str>) -> Cow<'a, str> {
    let text = match utf16(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            str::from_utf8(bytes).map_or_else(|_| mixed(bytes, language).into(), Cow::from)
        }
    };
    // Fixed-width exports pad with NULs.
    let text = if text.contains('\0') { text.replace('\0', "").into() } else { text };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Without a BOM, the zero halves of spaces and line ends give UTF-16 away.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding).filter(|encoding| *encoding != UTF_8);
    }
    let units = || bytes.chunks_exact(2).take(2_000);
    let zeros = |half: usize| units().filter(|unit| unit[half] == 0).count();
    let is_high_half = |half: usize| zeros(half) > 1 + units().count() / 20 + zeros(1 - half) * 10;
    [(0, UTF_16BE), (1, UTF_16LE)]
        .into_iter()
        .find(|(half, _)| is_high_half(*half))
        .map(|(_, it)| it)
}

/// Files that grew over the years mix UTF-8 with an old code page, so each line is tried as UTF-8.
fn mixed(bytes: &[u8], language: Option<&str>) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let old_lines = lines().filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = old_lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let encoding = language.and_then(code_page).unwrap_or_else(|| detect(&sample, bytes));
    let decode = |line| {
        str::from_utf8(line)
            .map_or_else(|_| encoding.decode_without_bom_handling(line).0, Cow::from)
    };
    lines().map(decode).collect()
}

fn detect(sample: &[u8], whole: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    // A few accents are too little for the detector, but the words around them tell the language.
    let (text, _) = detected.decode_without_bom_handling(&whole[..whole.len().min(SAMPLE_BYTES)]);
    let has_few_accents = sample.iter().filter(|byte| !byte.is_ascii()).count() < 40;
    let has_runs = sample.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    let is_western = code_page(languages::guess([text.as_ref()])) == Some(WINDOWS_1252);
    if is_western && has_few_accents && !has_runs { WINDOWS_1252 } else { detected }
}

/// The code page that Windows uses for a language.
fn code_page(language: &str) -> Option<&'static Encoding> {
    Some(match languages::find(language).code {
        "en" | "es" | "fr" | "de" | "pt" | "it" | "nl" | "ca" => WINDOWS_1252,
        "sv" | "da" | "no" | "fi" | "is" | "id" => WINDOWS_1252,
        "pl" | "cs" | "sk" | "hr" | "hu" | "ro" => WINDOWS_1250,
        "ru" | "uk" => WINDOWS_1251,
        "el" => WINDOWS_1253,
        "tr" => WINDOWS_1254,
        "he" => WINDOWS_1255,
        "ar" | "fa" => WINDOWS_1256,
        "et" => WINDOWS_1257,
        _ => return None,
    })
}
