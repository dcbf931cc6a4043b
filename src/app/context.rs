//! A program's way to the rest of the machine. The desktop owns the one [`Context`], and lends it
//! to a program with every call.

use std::sync::Arc;

use jiff::civil::DateTime;
use rand::SeedableRng;

use super::{
    AnyAction, AppEvent, Audience, BackgroundJob, Library, PendingJob, Program, Registry, Rom,
    RunningExport, SessionState, Shell, Transition, UiAction, UnfinishedGame,
};
use crate::machine::display_settings::{DisplaySettings, Filter, PixelShape};
use crate::machine::export::{ExportProgress, Framing};
use crate::machine::input::Devices;
use crate::machine::sound::SoundEffect;
use crate::machine::{Export, ExportFormat, FrameSource, Input, Point, Request, Services};
use crate::profile::{Access, Profile, Settings};
use crate::replay::Clip;
use crate::rules::GameRng;
use crate::session::{ReplayClip, ReplayPlayer, UserError};
use crate::ui::{Dialog, DialogResult, Prompts};

pub struct Context {
    registry: &'static Registry,
    services: Services,
    profile: Profile,
    library: Library,
    state: SessionState,
    shell: Shell,
    audience: Audience,
    rng: GameRng,
    /// The serial number of the last game that was given one.
    serial: u32,
}

pub(super) fn dated(time: DateTime, name: &str) -> String {
    format!("{}-{name}", time.strftime("%Y%m%d-%H%M%S"))
}

impl Context {
    /// `serial` must differ between runs that share a profile, so that no two games get the same.
    pub fn new(registry: &'static Registry, profile: Profile, seed: u64, serial: u32) -> Self {
        Self {
            registry,
            services: Services::default(),
            profile,
            library: Library::built_in(registry),
            state: SessionState::default(),
            shell: Shell::default(),
            audience: Audience::default(),
            rng: GameRng::seed_from_u64(seed),
            serial,
        }
    }

    // Sound, input, notices and work for the host.

    pub fn play(&mut self, effect: SoundEffect) {
        self.services.play(effect);
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.services.notice = Some(text.into());
    }

    pub fn devices(&self) -> &Devices {
        &self.services.devices
    }

    /// Names the controls of the device that is in use.
    pub fn prompts(&self) -> Prompts<'_> {
        Prompts::new(self.devices(), &self.settings().controls)
    }

    /// Passes an input to a dialog, and clicks if that answers it.
    pub fn answer<A: Clone>(
        &mut self,
        dialog: &mut Dialog<A>,
        input: Input,
    ) -> Option<DialogResult<A>> {
        dialog.input(input).inspect(|_| self.play(SoundEffect::Click))
    }

    /// The local time, for naming and dating files. No game's rules may depend on it.
    pub fn now(&self) -> DateTime {
        self.services.now
    }

    /// A name for a file that is made now, which sorts by date.
    pub fn dated(&self, name: &str) -> String {
        dated(self.now(), name)
    }

    /// This decides teleports and seeds the computer. Taking a move back does not rewind it.
    pub fn rng(&mut self) -> &mut GameRng {
        &mut self.rng
    }

    /// A number that tells a game from all others, so that it can enter a score table only once.
    pub fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// Dropping the result cancels the job.
    pub fn run_job<J: BackgroundJob>(&mut self, job: &J) -> PendingJob<J> {
        PendingJob::submit(job, &mut self.services)
    }

    /// Has the host write frames to a new file. The desktop shows the progress and the result.
    pub fn export(
        &mut self,
        title: String,
        format: ExportFormat,
        framing: Framing,
        frames: impl FrameSource + 'static,
    ) {
        let progress = Arc::<ExportProgress>::default();
        let name = format!("{title}.{format}");
        let frames = Box::new(frames);
        let export = Export { title, format, framing, frames, progress: progress.clone() };
        let path = self.services.ask(|reply| Request::Export(export, reply));
        self.shell.exports.push(RunningExport { name, progress, path });
    }

    /// Exports a clip in the player's palette and at the player's scale.
    pub fn export_clip(
        &mut self,
        title: String,
        format: ExportFormat,
        player: ReplayPlayer,
        clip: Clip,
    ) -> Result<(), UserError> {
        let frames = ReplayClip::new(player, clip, self.library.palette.clone())?;
        self.export(title, format, frames.framing(self.settings().export_scale.get()), frames);
        Ok(())
    }

    /// A clip of a whole game that looks as the window does.
    pub fn plain_clip(&self) -> Clip {
        let DisplaySettings { shape, filter, .. } = self.settings().picture;
        Clip { tv: shape == PixelShape::FourByThree && filter != Filter::Sharp, ..Clip::default() }
    }

    /// Puts text on the clipboard. The player is told "Copied" and the `noun` once it is there.
    pub fn copy(&mut self, noun: &'static str, text: String) {
        self.shell.copying = Some((noun, self.services.ask(|reply| Request::Copy(text, reply))));
    }

    /// The address that links start with. It is empty if there is none.
    pub fn site(&self) -> &str {
        match (&*self.settings().site, &self.services.page_address) {
            ("", Some(page)) => page,
            (site, _) => site,
        }
    }

    pub const fn is_in_browser(&self) -> bool {
        self.services.page_address.is_some()
    }

    /// The network code, the desktop and the host need the machine's parts themselves.
    pub fn services(&mut self) -> &mut Services {
        &mut self.services
    }

    // What the player keeps, and what the machine has.

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// The desktop stores any change by itself.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.profile.settings
    }

    pub fn state(&self) -> &SessionState {
        &self.state
    }

    pub fn state_mut(&mut self) -> &mut SessionState {
        &mut self.state
    }

    pub fn registry(&self) -> &'static Registry {
        self.registry
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn library_mut(&mut self) -> &mut Library {
        &mut self.library
    }

    pub fn roms(&self) -> &[Rom] {
        &self.library.roms
    }

    // Who is at the machine.

    pub fn audience(&self) -> Audience {
        self.audience
    }

    /// This also sets which files and requests are allowed, so that a screen cannot forget to.
    pub fn set_audience(&mut self, audience: Audience) {
        self.audience = audience;
        let cabinet = self.is_kiosk().then_some(self.settings().kiosk.controls);
        let has_operator = audience == Audience::Operator;
        self.services.devices.controllers_mut().set_cabinet(cabinet, has_operator);
        self.services.is_restricted = matches!(audience, Audience::Nobody | Audience::Guest);
        self.profile.storage.set_access(match audience {
            Audience::Owner | Audience::Operator => Access::Full,
            Audience::Guest => Access::Guest,
            Audience::Nobody => Access::Attract,
        });
    }

    pub fn is_kiosk(&self) -> bool {
        self.audience != Audience::Owner
    }

    /// Whether whoever is at the machine may use an action.
    pub fn allows(&self, action: &impl UiAction) -> bool {
        (action.is_for_guests() || !self.services.is_restricted)
            && (action.is_for_browsers() || !self.is_in_browser())
    }

    /// What to call the place that [`Transition::Leave`] leads to.
    pub fn exit_label(&self) -> &'static str {
        if self.is_kiosk() { "Other games" } else { "Desktop" }
    }

    // Changing screens.

    pub fn go(&mut self, transition: Transition) {
        self.shell.transitions.push_back(transition);
    }

    pub fn open(&mut self, program: impl Program + 'static) {
        self.go(Transition::Open(Box::new(program)));
    }

    pub fn start(&mut self, program: impl Program + 'static) {
        self.go(Transition::Start(Box::new(program)));
    }

    pub fn close(&mut self) {
        self.go(Transition::Close);
    }

    /// Has an action performed as if it had been chosen from a menu.
    pub fn perform(&mut self, action: impl UiAction) {
        self.go(Transition::Perform(AnyAction::new(action)));
    }

    pub fn emit(&mut self, event: AppEvent) {
        self.shell.events.push(event);
    }

    /// The latest unfinished game under some rules, as an index for [`Transition::Continue`].
    pub fn unfinished_game(&self, rules: &str) -> Option<usize> {
        self.shell.unfinished.iter().rposition(|game| game.rules.as_deref() == Some(rules))
    }

    /// The unfinished game of one ROM that is played on this machine alone, as such an index.
    pub fn unfinished_local_game(&self, rom: &str) -> Option<usize> {
        let is_local = |game: &UnfinishedGame| game.rules.is_some() && !game.has_remote_player;
        self.shell.unfinished.iter().rposition(|game| game.rom == rom && is_local(game))
    }

    pub fn is_menu_open(&self) -> bool {
        self.shell.is_menu_open
    }

    /// Whether a dialog has paused the screen under it.
    pub fn is_covered(&self) -> bool {
        self.shell.is_covered
    }

    /// Where on the screen the pane of the window in front has its corner.
    pub fn pane_origin(&self) -> Point {
        self.shell.pane_origin
    }

    /// Only the desktop uses this and [`Self::shell_mut`].
    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn shell_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}
