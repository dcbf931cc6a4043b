//! What a script cannot do: give a kiosk a program that misbehaves.

use crate::desktop::Desktop;
use crate::games::{Audience, Context, DESK_SCHEME, Layer, Program, Signal, Verb};
use crate::machine::{Canvas, Event, Folder, Pending, Place, Request, Screen};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Handle,
    Tick,
    Draw,
    Work,
}

struct Faulty(Fault, Option<Pending<()>>);

impl Faulty {
    fn reach(&self, place: Fault) {
        assert!(self.0 != place, "on purpose");
    }
}

impl Program for Faulty {
    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, _: Signal, _: &mut Context) {
        self.reach(Fault::Handle);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.reach(Fault::Tick);
        let twin = Self(self.0, None);
        self.1
            .get_or_insert_with(|| cx.services.work(move |_| (twin.reach(Fault::Work), 0)))
            .take();
    }

    fn draw(&self, _: &mut Canvas, _: &Context) {
        self.reach(Fault::Draw);
    }

    fn rom(&self) -> Option<&str> {
        Some("faulty")
    }

    fn close(&mut self, _: &mut Context) {
        panic!("again");
    }
}

fn visited_kiosk() -> Desktop {
    let mut desktop = Desktop::new(Context::new(0));
    desktop.become_kiosk(None);
    desktop.welcome();
    desktop.services().take_requests();
    desktop
}

#[test]
fn a_panic_anywhere_in_a_game_is_logged_and_leads_back_to_the_loop() {
    for fault in [Fault::Handle, Fault::Tick, Fault::Draw, Fault::Work] {
        let mut desktop = visited_kiosk();
        desktop.cx.start(Faulty(fault, None));
        desktop.settle();
        desktop.event(Event::Wheel(1));
        let mut log = None;
        for _ in 0..3 {
            desktop.tick();
            desktop.draw(&mut Screen::default());
            for request in desktop.services().take_requests() {
                match request {
                    Request::Work(job) => job.run().deliver(),
                    Request::Amend(_, amend, _) => {
                        log = amend(Some("old\n".repeat(999).as_bytes()))
                            .ok()
                            .and_then(|new| new.contents)
                    }
                    _ => {}
                }
            }
        }
        let log = String::from_utf8(log.unwrap()).unwrap();
        assert!(log.ends_with(" faulty: on purpose\n") && log.lines().count() == 200, "{log}");
        assert!(desktop.cx.audience == Audience::Nobody && desktop.stack.len() == 1);
    }
}

#[test]
fn a_program_that_asks_for_a_way_out_on_a_guests_behalf_gets_none() {
    let mut desktop = visited_kiosk();
    let Context { services, .. } = &mut desktop.cx;
    services.request(Request::Quit);
    services.request(Request::Store(Place::new(Folder::Saves, "game"), Vec::new()));
    services.request(Request::Store(Place::new(Folder::Proofs, "huge"), vec![0; 2 << 20]));
    services.list(Folder::Saves);
    for verb in
        [Verb::ControlPanel, Verb::Load, Verb::Screenshot, Verb::Fullscreen, Verb::ToggleSound]
    {
        desktop.cx.perform(verb);
    }
    desktop.tick();
    assert!(desktop.services().take_requests().is_empty());
    assert!(desktop.stack.len() == 1 && desktop.cx.settings.sound);
}
