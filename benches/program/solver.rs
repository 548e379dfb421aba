//! `strategy` beside other programs, one thread against one thread.
//!
//! `--mmstrat PATH` names a build of mmstrat. mikemag/Mastermind fixes its game when it is
//! compiled, so `--mikemag-4x10 PATH` and `--mikemag-5x8 PATH` name a build each. A peer
//! runs in its own folder.

use std::{process::Command, time::Duration};

use crate::measure::{Bench, Cost, cost};

/// A peer is stopped once it has taken this many times as long as we did.
const PATIENCE: u32 = 15;

/// The work's name, and its arguments for us and for mmstrat.
const WORK: [(&str, &str, &str); 4] = [
    ("4x10", "--no-sum", "-r p4c10r -s minmax"),
    ("5x8", "--no-sum --length 5 --symbols 1-8", "-r p5c8r -s minmax"),
    ("4x7", "--no-sum --symbols 1-7 --method optimal", "-r p4c7r -s optimal"),
    ("bulls", "--rules bulls --method optimal", "-r p4c10n -s optimal"),
];

fn peer(name: &str) -> Option<Command> {
    let path = std::env::args().skip_while(|arg| *arg != format!("--{name}")).nth(1)?;
    let path = std::fs::canonicalize(path).expect("the peer's binary");
    let mut command = Command::new(&path);
    command.current_dir(path.parent()?).env("OMP_NUM_THREADS", "1");
    Some(command)
}

/// The quickest of three runs, or the one run of something slow.
fn best(mut once: impl FnMut() -> Cost) -> Cost {
    let first = once();
    let again = if first.time < Duration::from_secs(20) { 2 } else { 0 };
    std::iter::repeat_with(once)
        .take(again)
        .fold(first, |best, next| if next.time < best.time { next } else { best })
}

pub fn run(bench: &Bench) {
    for (name, args, mmstrat_args) in WORK {
        let [one, two] = [1, 2]
            .map(|threads| best(|| bench.run(&format!("strategy --threads {threads} {args}"))));
        let more = format!(
            "{:.0} MB, {:.2} x as fast on two threads",
            one.megabytes,
            one.time.div_duration_f64(two.time)
        );
        bench.report(&format!("strategy {args}"), one.time, &more);
        let mut peers =
            [("mmstrat", peer("mmstrat")), ("mikemag", peer(&format!("mikemag-{name}")))];
        peers[0]
            .1
            .iter_mut()
            .for_each(|mmstrat| _ = mmstrat.args(["-S", "-q"]).args(mmstrat_args.split(' ')));
        for (peer, command) in peers {
            let Some(mut command) = command else { continue };
            let theirs = best(|| cost(&mut command, one.time * PATIENCE));
            let (ratio, over) =
                (theirs.time.div_duration_f64(one.time), if theirs.ended { "" } else { "over " });
            println!(
                "    {peer}: {over}{:.2?}, {:.0} MB, {over}{ratio:.1} x ours",
                theirs.time, theirs.megabytes
            );
        }
    }
}
