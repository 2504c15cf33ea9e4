//! Converts between URIs and paths, by either system's conventions so that both are tested anywhere.

use std::path::{Path, PathBuf};

use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};
use serde_json::Value;
use tower_lsp_server::ls_types::Uri;

const ESCAPED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The path of a `file:` URI. `None` for any other scheme.
pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    path_text(uri, cfg!(windows)).map(PathBuf::from)
}

/// The URI of an absolute path.
pub fn from_path(path: &Path) -> Option<Uri> {
    uri_text(path.to_str()?, cfg!(windows)).parse().ok()
}

/// Escapes what some editors leave bare in a URI, such as the brackets of `pages/[id].ts`.
pub fn escape_all(params: &mut Value) {
    const FORBIDDEN: &AsciiSet = &CONTROLS
        .add(b' ')
        .add(b'[')
        .add(b']')
        .add(b'^')
        .add(b'|')
        .add(b'{')
        .add(b'}')
        .add(b'"')
        .add(b'<')
        .add(b'>')
        .add(b'`')
        .add(b'\\');
    match params {
        Value::Array(items) => items.iter_mut().for_each(escape_all),
        Value::Object(fields) => {
            for (name, value) in fields {
                match (name.as_str(), value) {
                    ("uri" | "rootUri", Value::String(uri)) => {
                        *uri = utf8_percent_encode(uri, FORBIDDEN).to_string();
                    }
                    (_, value) => escape_all(value),
                }
            }
        }
        _ => {}
    }
}

fn path_text(uri: &Uri, windows: bool) -> Option<String> {
    if !uri.scheme().as_str().eq_ignore_ascii_case("file") {
        return None;
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8().ok()?;
    let host = uri.authority().map(|it| it.host()).filter(|it| !matches!(*it, "" | "localhost"));
    if !windows {
        return (host.is_none() && path.starts_with('/')).then(|| path.into_owned());
    }
    let path = match host {
        Some(host) => format!("//{}{path}", percent_decode_str(host).decode_utf8().ok()?),
        // Editors disagree on the case of the drive letter.
        None => {
            let (drive, rest) = path.strip_prefix('/')?.split_once(':')?;
            format!("{}:{rest}", drive.to_ascii_uppercase())
        }
    };
    Some(path.replace('/', "\\"))
}

fn uri_text(path: &str, windows: bool) -> String {
    let escape = |path| utf8_percent_encode(path, ESCAPED_IN_PATHS);
    if !windows {
        return format!("file://{}", escape(path));
    }
    let path = path.replace('\\', "/").replacen("//?/UNC/", "//", 1).replacen("//?/", "", 1);
    match path.split_once(':') {
        Some((drive, rest)) => format!("file:///{drive}:{}", escape(rest)),
        None => format!("file:{}", escape(&path)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(uri: &str, windows: bool) -> Option<String> {
        path_text(&uri.parse().unwrap(), windows)
    }

    #[test]
    fn paths_go_there_and_back() {
        for (file, uri, windows) in [
            ("/db/a b/é#1%.cql", "file:///db/a%20b/%C3%A9%231%25.cql", false),
            (r"/db/a\b:c.cql", "file:///db/a%5Cb%3Ac.cql", false),
            (r"C:\db\a b.cql", "file:///C:/db/a%20b.cql", true),
            (r"\\host\share\a.cql", "file://host/share/a.cql", true),
            (r"\\wsl$\Debian\a.cql", "file://wsl%24/Debian/a.cql", true),
        ] {
            assert_eq!(uri_text(file, windows), uri);
            assert_eq!(path(uri, windows).as_deref(), Some(file));
        }
    }

    #[test]
    fn every_spelling_of_a_drive_is_one_path() {
        for uri in
            ["file:///c%3A/a.cql", "file:///C:/a.cql", "file:/c:/a.cql", "FILE:///c%3a/a.cql"]
        {
            assert_eq!(path(uri, true).as_deref(), Some(r"C:\a.cql"));
        }
    }

    #[test]
    fn verbatim_prefixes_stay_out_of_uris() {
        assert_eq!(uri_text(r"\\?\C:\a.cql", true), "file:///C:/a.cql");
        assert_eq!(uri_text(r"\\?\UNC\host\share\a.cql", true), "file://host/share/a.cql");
    }

    #[test]
    fn only_local_file_uris_have_a_path() {
        assert_eq!(path("file://localhost/a.cql", false).as_deref(), Some("/a.cql"));
        for uri in ["untitled:Untitled-1", "git:/a.cql?ref", "file://host/a.cql", "file://"] {
            assert_eq!(path(uri, false), None);
        }
    }
}
