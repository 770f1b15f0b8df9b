//! Two homes behind NAT and a public machine, as network namespaces with no way out. They need no root.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub(crate) const PUBLIC_ADDRESS: &str = "203.0.113.1";

/// A router that keeps a socket's port for every destination, so that a hole can be punched.
pub(crate) const CONE: Nat = Nat { translation: "masquerade", filter: "" };

/// What a router does to packets that leave its home, in nftables' words.
#[derive(Clone, Copy)]
pub(crate) struct Nat {
    pub(crate) translation: &'static str,
    pub(crate) filter: &'static str,
}

/// It lasts for as long as the `cat` in it, which ends with the test.
pub(crate) struct Machine(Child);

impl Machine {
    fn hold(unshare: &mut Command) -> Self {
        unshare.args(["--net", "sh", "-c", "ip link set lo up && echo up && exec cat"]);
        let mut holder = unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let ready = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        assert!(ready.is_some(), "no network namespace can be made");
        Self(holder)
    }

    /// The program runs as the process that is spawned, so killing that ends it.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command
            .args(["--user", "--net", "--preserve-credentials", "--target", &self.0.id().to_string()])
            .arg(program);
        command
    }

    pub(crate) fn run(&self, script: &str) {
        assert!(self.command("sh").args(["-ec", script]).status().unwrap().success(), "{script}");
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Homes {
    pub(crate) public: Machine,
    /// The first has the address 192.168.1.2, and the second 192.168.2.2.
    pub(crate) homes: [Machine; 2],
    routers: Vec<Machine>,
}

impl Homes {
    pub(crate) fn behind(nat: Nat) -> Self {
        let public = Machine::hold(Command::new("unshare").arg("--map-root-user"));
        public.run(&format!("ip link add net up type bridge; ip address add {PUBLIC_ADDRESS}/24 dev net"));
        let homes = [(); 2].map(|()| Machine::hold(&mut public.command("unshare")));
        let mut world = Self { public, homes, routers: Vec::new() };
        (0..2).for_each(|home| world.plug_in(home, nat));
        world
    }

    /// Gives a home a new router, with new addresses inside and out, in place of any that it had.
    pub(crate) fn plug_in(&mut self, home: usize, Nat { translation, filter }: Nat) {
        let (router, n) = (Machine::hold(&mut self.public.command("unshare")), self.routers.len() + 1);
        let (public, home) = (self.public.0.id(), &self.homes[home]);
        home.run("ip link delete uplink 2>/dev/null || true");
        // An unasked packet is dropped before it leaves an entry, or the router would move the port that it was for.
        router.run(&format!(
            "ip link add outside type veth peer name line{n} netns {public}
             ip link add inside type veth peer name uplink netns {}
             ip address add 203.0.113.{}/24 dev outside; ip link set outside up
             ip address add 192.168.{n}.1/24 dev inside; ip link set inside up
             echo 1 >/proc/sys/net/ipv4/ip_forward
             nft 'table ip router {{
                 chain out {{ type nat hook postrouting priority srcnat; oifname outside {translation}; }}
                 chain through {{ type filter hook forward priority 0; iifname outside ct state new drop; {filter}
                 }}
                 chain in {{ type filter hook input priority 0; iifname outside drop; }}
             }}'",
            home.0.id(),
            100 + n,
        ));
        self.public.run(&format!("ip link set line{n} master net up"));
        home.run(&format!(
            "ip address add 192.168.{n}.2/24 dev uplink; ip link set uplink up; ip route add default via 192.168.{n}.1"
        ));
        self.routers.push(router);
    }
}
