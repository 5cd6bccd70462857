//! Bundles each page's script, and rewrites scripts and style sheets for the oldest browsers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Outcome;

const OLDEST_BROWSERS: &str = "--target=chrome69,firefox78,safari15";

/// Returns a folder that holds `css/`, `js/` and `vendor/`, as they are served.
pub fn write(node_modules: &Path, out: &Path) -> Outcome<PathBuf> {
    let folder = out.join("bundles");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let package = |path: &str| node_modules.join(path).display().to_string();
    let esbuild = |into: &str, arguments: &[&str]| -> Outcome {
        let output = Command::new("node")
            .arg(package("esbuild/bin/esbuild"))
            .args(["--minify", "--log-level=error", "--charset=utf8"])
            .arg(format!("--outdir={}", folder.join(into).display()))
            .args(arguments)
            .output()?;
        let reason = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
        if output.status.success() { Ok(()) } else { Err(format!("esbuild: {reason}").into()) }
    };
    let idiomorph = format!("--alias:idiomorph={}", package("idiomorph/dist/idiomorph.esm.js"));
    let htmx = format!("htmx={}", package("htmx.org/dist/htmx.min.js"));
    esbuild("js", &["./static/js/pages/*.js", "--bundle", &idiomorph, OLDEST_BROWSERS])?;
    esbuild("js", &["./static/js/watchdog.js", "--bundle", "--target=es5"])?;
    esbuild("css", &["./static/css/*.css", OLDEST_BROWSERS])?;
    esbuild("vendor", &[&htmx, OLDEST_BROWSERS])?;
    Ok(folder)
}
