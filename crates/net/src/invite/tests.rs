use super::*;

const PRINT: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn an_invite_survives_chat_programs() {
    let hosts = ["192.0.2.7", "[2001:db8::7]", "my-server.example"];
    let lines = hosts.map(|host| format!("taoyuan://{host}:9427/{PRINT}/042123"));
    for line in lines.into_iter().chain([with_every_route(own_relay()).to_string()]) {
        let wide: String = line
            .chars()
            .map(|c| if c == '.' { '。' } else { char::from_u32(c as u32 + 0xfee0).unwrap() })
            .collect();
        let spaced: String = line.chars().flat_map(|c| [c, '\u{200b}', ' ']).collect();
        let forms = [
            format!("快来！{line}，8点开始"),
            format!("join at 20:30 \"{line}\" 2 more needed."),
            format!("{}\r\n  {}", &line[..40], &line[40..]),
            format!("{line} 2 more"),
            line.to_uppercase(),
            line.replace("taoyuan:", ""),
            wide,
            spaced,
        ];
        for pasted in forms {
            assert_eq!(
                pasted.parse::<Invite>().map(|invite| invite.to_string()),
                Ok(line.clone()),
                "{pasted}"
            );
        }
    }
}

#[test]
fn a_bare_address_has_no_fingerprint() {
    for (pasted, meant) in [
        ("at 20:30 on 192.0.2.7:5000 please", "192.0.2.7:5000"),
        ("地址：localhost：80/123456", "localhost:80/123456"),
        (" 192.0.2.7 ", "192.0.2.7:9427"),
        ("::1", "[::1]:9427"),
    ] {
        assert_eq!(pasted.parse::<Invite>().map(|invite| invite.to_string()).as_deref(), Ok(meant));
    }
}

#[test]
fn a_damaged_invite_is_never_taken_for_a_bare_address() {
    let line = format!("taoyuan://192.0.2.7:9427/{PRINT}/042123");
    for end in [20, 24, 40, line.len() - 2] {
        assert_eq!(line[..end].parse::<Invite>(), Err(InviteError::CutOff), "{}", &line[..end]);
    }
    assert_eq!(line[10..40].parse::<Invite>(), Err(InviteError::NotFound));
    assert_eq!("你好".parse::<Invite>(), Err(InviteError::NotFound));
}

fn with_every_route(relay: Relay) -> Invite {
    let key = iroh::SecretKey::from_bytes(&[7; 32]).public();
    let addresses = ["203.0.113.9:40001", "192.168.1.5:9427", "[fd00::1]:9427", "[2408:8207::7]:9427"];
    let addresses = addresses.map(|address| address.parse().unwrap());
    let invite = Invite::by_routes(PRINT.parse().unwrap(), addresses, Some(Relayed { key, relay }));
    invite.unwrap().to_room("042123".parse().ok())
}

fn own_relay() -> Relay {
    format!("relay: https://198.51.100.4:9428/#{PRINT}\r\n").parse().unwrap()
}

#[test]
fn an_invite_with_every_route_is_short_and_reads_back() {
    assert_eq!(Relay::public().len(), 4);
    for (relay, longest) in Relay::public().into_iter().map(|it| (it, 170)).chain([(own_relay(), 210)]) {
        let invite = with_every_route(relay);
        let line = invite.to_string();
        assert!(line.len() <= longest, "{} letters: {line}", line.len());
        assert_eq!(line.parse().as_ref(), Ok(&invite));
        assert_eq!(invite.routes().len(), 4);
    }
}

#[test]
fn an_invite_of_layout_1_keeps_its_meaning() {
    let fixture = include_str!("../../../../tests/fixtures/invites-1.txt");
    let relays = ["https://aps1-1.relay.n0.iroh.link./".parse().unwrap(), own_relay()];
    assert_eq!(
        Vec::from_iter(fixture.lines().map(str::parse)),
        relays.map(|relay| Ok(with_every_route(relay)))
    );
}

#[test]
fn any_cut_or_changed_letter_of_a_packed_invite_is_noticed() {
    let line = with_every_route(own_relay()).to_room(None).to_string();
    for at in SCHEME.len()..line.len() {
        let other = if &line[at..=at] == "a" { "b" } else { "a" };
        for damaged in [line[..at].to_owned(), format!("{}{other}{}", &line[..at], &line[at + 1..])] {
            assert_eq!(damaged.parse::<Invite>(), Err(InviteError::CutOff), "{damaged}");
        }
    }
    let later = packed::seal(2, b"whatever comes next").unwrap();
    assert_eq!(format!("{SCHEME}{later}/042123").parse::<Invite>(), Err(InviteError::Newer));
}

#[test]
fn a_relays_url_must_be_whole() {
    assert_eq!(own_relay().to_string(), format!("https://198.51.100.4:9428/#{PRINT}"));
    assert_eq!("https://Relay.Example".parse::<Relay>().unwrap().to_string(), "https://relay.example:443/");
    for url in
        ["http://198.51.100.4/", "198.51.100.4:9428", "https://198.51.100.4:9428/#0123", "https://a/b", ""]
    {
        assert_eq!(url.parse::<Relay>(), Err(InviteError::NotARelay), "{url}");
    }
}
