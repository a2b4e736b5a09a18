//! `desk`: who is let in, and what is served.

use crate::support::desk::{FORM, Served};
use crate::support::sandbox::Sandbox;

const NEW_CLASS: &str = "do=new-class&name=Zo%C3%AB%27s";

#[test]
fn the_printed_address_becomes_a_cookie_and_the_desk_works_on_the_data_folder() {
    let sandbox = Sandbox::new();
    let Served { process: _running, visitor } = Served::start(&sandbox);
    assert!(visitor.host.starts_with("127.0.0.1:"));
    let again = visitor.get(&visitor.way_in);
    assert_eq!((again.status, again.header("location")), (303, "/"));
    assert!(again.header("set-cookie").contains("HttpOnly; SameSite="));

    let page = visitor.get("/");
    assert!(page.body.contains("<h1>This week</h1>") && !sandbox.path("data").exists());
    assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    assert_eq!(page.header("cache-control"), "no-store");
    assert_eq!(
        ["/scripts/served.js", "/scripts/../Cargo.toml", "/nowhere"]
            .map(|path| visitor.get(path).status),
        [200, 404, 404]
    );

    assert_eq!(visitor.post("/classes", NEW_CLASS).status, 303);
    assert!(sandbox.read("data/class.json").contains("Zoë's"));
    let backup = visitor.post("/settings/backup", "do=export");
    assert!(
        backup.header("content-disposition").starts_with("attachment;")
            && backup.body.contains("Zoë's")
    );
}

#[test]
fn a_request_without_the_secret_or_with_another_host_or_origin_is_refused() {
    let sandbox = Sandbox::new();
    let [own, other] = [(); 2].map(|()| Served::start(&sandbox));
    let visitor = &own.visitor;
    let (host, cookie) = (format!("Host: {}", visitor.host), visitor.cookie.as_str());
    let (name, _) = cookie.split_once('=').unwrap();
    let wrong_cookie = format!("{name}={}", other.visitor.cookie.split_once('=').unwrap().1);
    let other_port = format!("Origin: http://{}", other.visitor.host);
    for headers in [
        &[host.as_str()][..],
        &[&host, &wrong_cookie],
        &["Host: school.example", cookie],
        &[&host.replace("127.0.0.1", "localhost"), cookie],
        &[&host, cookie, "Origin: https://school.example"],
        &[&host, cookie, "Origin: null"],
        &[&host, cookie, &other_port],
    ] {
        for (request, body) in
            [("GET /", ""), ("GET /scripts/served.js", ""), ("POST /classes", NEW_CLASS)]
        {
            let answer = visitor.send(request, &[headers, &[FORM]].concat(), body);
            assert_eq!(answer.status, 403, "{request} {headers:?}");
        }
    }
    for (way_in, host) in
        [(&other.visitor.way_in, host.as_str()), (&visitor.way_in, "Host: school.example")]
    {
        let answer = visitor.send(&format!("GET {way_in}"), &[host], "");
        assert_eq!((answer.status, answer.header("set-cookie")), (403, ""));
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn it_speaks_the_browser_s_language() {
    let Served { process: _running, visitor } = Served::start(&Sandbox::new());
    let headers = [
        &format!("Host: {}", visitor.host),
        &visitor.cookie,
        "Accept-Language: cy, de-AT;q=0.8, en;q=0.5",
    ];
    assert!(visitor.send("GET /", &headers, "").body.contains("<html lang=\"de\""));
}
