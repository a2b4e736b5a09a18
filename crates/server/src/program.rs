//! The command line, and the server's start and stop.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;

use crate::api::Api;
use crate::{Boxes, JoiningCode, site};

const DATABASE: &str = "boxes.sqlite";
const JOINING_CODE: &str = "joining-code.txt";
/// A download that takes longer than this does not hold up a stop.
const LAST_ORDERS: Duration = Duration::from_secs(5);

/// Serves Falling Banana to a school, and passes sealed messages between a class's devices.
#[derive(Parser)]
#[command(name = "falling-banana-server", version)]
struct Options {
    /// Where to keep the database and the joining code [default: falling-banana-server in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The built site [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address and the port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8642")]
    listen: String,
    /// Copy the database to a new file, even while a server is using it, and exit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["site", "listen"])]
    backup: Option<PathBuf>,
}

pub fn run() -> ExitCode {
    match start(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(error);
            ExitCode::FAILURE
        }
    }
}

/// The log may be on the very disk that is full, and that must not stop the server.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "falling-banana-server: {message}");
}

fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn start(Options { data, site, listen, backup }: Options) -> Result<(), String> {
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("falling-banana-server"));
    let data = data.or_else(usual).ok_or("this user has no data folder, so give --data DIR")?;
    let (database, code) = (data.join(DATABASE), data.join(JOINING_CODE));
    if let Some(copy) = backup {
        return Boxes::back_up(&database, &copy).map_err(about(&copy));
    }
    make_private_folder(&data).map_err(about(&data))?;
    let site = site.or_else(site::find);
    if let Some(site) = &site {
        check_site(site, &data)?;
    }
    let joining_code = JoiningCode::kept_in(&code).map_err(about(&code))?;
    let boxes = Boxes::open(&database, joining_code).map_err(about(&database))?;
    let notes = [
        site.is_none().then(|| format!("There is no site to serve. {}", site::HOW_TO_BUILD)),
        Some(format!("Teachers need the joining code in {}", code.display())),
    ];
    let runtime = tokio::runtime::Runtime::new().map_err(|error| error.to_string())?;
    let served =
        runtime.block_on(serve(boxes, site.as_deref(), &listen, notes.into_iter().flatten()));
    served.map_err(|error| format!("{listen}: {error}"))
}

fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn check_site(site: &Path, data: &Path) -> Result<(), String> {
    if !site::is_site(site) {
        return Err(format!("there is no site in {}. {}", site.display(), site::HOW_TO_BUILD));
    }
    let whole = |path: &Path| path.canonicalize().map_err(about(path));
    if whole(data)?.starts_with(whole(site)?) {
        return Err("the data folder is inside the site, where anyone could download it".to_owned());
    }
    Ok(())
}

async fn serve(
    boxes: Boxes,
    site: Option<&Path>,
    address: &str,
    notes: impl Iterator<Item = String>,
) -> io::Result<()> {
    let (listener, asked_to_stop) = (TcpListener::bind(address).await?, stop_signal()?);
    writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
    notes.for_each(complain);
    let api = Api::new(boxes);
    tokio::spawn(api.clone().keep_tidy());
    // Replies are small, and must not wait to be sent together.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let server = axum::serve(listener, api.clone().routes().merge(site::routes(site)))
        .with_graceful_shutdown(api.clone().stopping());
    let deadline = async {
        asked_to_stop.await;
        api.stop();
        tokio::time::sleep(LAST_ORDERS).await;
    };
    tokio::select! {
        served = server => served,
        () = deadline => Ok(()),
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
