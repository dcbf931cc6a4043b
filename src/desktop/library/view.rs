//! Draws the library, and says where its parts are.

use strum::VariantArray;

use super::LibraryScreen;
use super::controls::{self, LibraryAction};
use super::entry::Entry;
use super::listing::{Listing, ROWS};
use super::perform::counted;
use super::query::{Collection, Column};
use crate::app::Context;
use crate::app::scores::art::{self, GOLD, STEEL};
use crate::app::thumbnail::Thumbnail;
use crate::machine::{Action, Canvas, Font, Point, Ramp, Rect, Screen, Shade, heading};
use crate::ui::{Item, clock_text, plates, size_text};

pub const SEARCH: Rect = Rect::new(104, 4, 210, 11);
pub const FILTER_BUTTONS: [Rect; 5] = [
    Rect::new(5, 18, 62, 11),
    Rect::new(69, 18, 86, 11),
    Rect::new(157, 18, 62, 11),
    Rect::new(229, 18, 52, 11),
    Rect::new(283, 18, 32, 11),
];
pub const ENTRY_BUTTONS: [Rect; 5] = [
    Rect::new(73, 176, 36, 11),
    Rect::new(111, 176, 40, 11),
    Rect::new(153, 176, 48, 11),
    Rect::new(203, 176, 38, 11),
    Rect::new(243, 176, 36, 11),
];
pub const CLOSE_BUTTON: Rect = Rect::new(281, 176, 34, 11);
const ROW_HEIGHT: i32 = 9;
const HEADINGS: Rect = Rect::new(6, 31, 308, ROW_HEIGHT);
const LIST: Rect = Rect::new(6, 40, 308, ROWS as i32 * ROW_HEIGHT);
pub const SCROLL_BAR: Rect = Rect { x: LIST.right() - 6, width: 6, ..LIST };
/// A row's star is to the left of this.
pub const STAR_END: i32 = LIST.x + 9;
/// Where each column starts, and where the last one ends.
const COLUMN_EDGES: [i32; 6] = [STAR_END, 63, 129, 226, 277, SCROLL_BAR.x];
const PICTURE: Rect = Thumbnail::SIZE.offset(6, 124);
const DETAILS: Rect = Rect::new(74, 124, 240, 49);
const DIM: Shade = STEEL.shade(4);
const BRIGHT: Shade = GOLD.shade(5);
const WARNING: Shade = Ramp::Red.shade(5);

pub const fn heading_area(column: Column) -> Rect {
    let x = COLUMN_EDGES[column as usize];
    Rect { x, width: COLUMN_EDGES[column as usize + 1] - x, ..HEADINGS }
}

pub fn row_area(listing: &Listing, row: usize) -> Rect {
    let y = LIST.y + (row - listing.in_view().start) as i32 * ROW_HEIGHT;
    Rect { y, height: ROW_HEIGHT, width: SCROLL_BAR.x - LIST.x, ..LIST }
}

/// Returns the height of the scroll bar's thumb, and how many rows are out of view.
fn scroll_range(listing: &Listing) -> (i32, usize) {
    let rows = listing.rows().len().max(ROWS);
    ((SCROLL_BAR.height as usize * ROWS / rows).max(6) as i32, rows - ROWS)
}

/// The row that is at the top when the middle of the thumb is under a point.
pub fn top_row_at(at: Point, listing: &Listing) -> usize {
    let (height, hidden) = scroll_range(listing);
    let along = (at.y - SCROLL_BAR.y - height / 2).max(0) as usize;
    along * hidden / (SCROLL_BAR.height - height).max(1) as usize
}

pub fn draw(canvas: &mut Canvas, library: &LibraryScreen, cx: &Context) {
    let listing = &library.listing;
    art::draw_plate(canvas, Rect { height: plates::STATUS.y, ..Screen::AREA });
    heading::draw(canvas, Point::new(53, 9), "LIBRARY", GOLD);
    draw_search(canvas, library);
    art::draw_recess(canvas, Rect { height: HEADINGS.height + LIST.height, ..HEADINGS });
    canvas.fill(HEADINGS, STEEL.shade(1));
    for row in listing.in_view() {
        draw_row(canvas, listing, row);
    }
    if listing.rows().is_empty() {
        Font::Small.draw_centred(canvas, LIST, emptiness(library), DIM);
    }
    draw_scroll_bar(canvas, listing);
    art::draw_recess(canvas, PICTURE);
    art::draw_recess(canvas, DETAILS);
    match listing.selected_entry() {
        Some(entry) => draw_details(canvas, entry, library),
        None => draw_cassette(canvas),
    }
    let buttons = controls::buttons(library);
    for (index, (area, item)) in buttons.iter().enumerate() {
        draw_button(canvas, *area, item, index == library.button, listing);
    }
    let chosen = buttons.get(library.button).map_or("", |(_, item)| purpose(item));
    let prompts = (cx.prompts().line())
        .actions(&[Action::Up, Action::Down], "Game")
        .actions(&[Action::Left, Action::Right], "Button")
        .action(Action::Confirm, chosen)
        .action(Action::Cancel, if library.searched.is_empty() { "Close" } else { "Clear search" })
        .action(Action::Menu, "Menus");
    art::draw_prompts(canvas, &prompts);
    if let Some(keyboard) = &library.keyboard {
        keyboard.draw(canvas);
    }
}

fn purpose(item: &Item<LibraryAction>) -> &str {
    match item.value {
        LibraryAction::Sort(_) => "Sort",
        LibraryAction::ChooseCollection
        | LibraryAction::ChooseGame
        | LibraryAction::ChooseResult => "Filter",
        _ => item.label.trim_end_matches('…'),
    }
}

fn emptiness(library: &LibraryScreen) -> &'static str {
    let listing = &library.listing;
    let collection = listing.filter.collection;
    match collection {
        _ if library.loading.is_some() => "",
        _ if listing.entries.iter().any(|entry| collection.holds(entry)) => {
            "No game matches the search and the filters."
        }
        Collection::All => "Every game that you play will be here.",
        Collection::Favourites => "No game is a favourite yet.",
        Collection::Saves => "No game has been saved yet.",
        Collection::Deleted => "No game has been deleted.",
    }
}

/// The field has the size of the library at its right, or else says what is being waited for.
fn draw_search(canvas: &mut Canvas, library: &LibraryScreen) {
    art::draw_recess(canvas, SEARCH);
    let listing = &library.listing;
    let tally = match library.changes.files_left() {
        0 if library.indexer.is_busy() => {
            format!(
                "Reading {}…",
                counted(listing.entries.iter().filter(|it| !it.is_read()).count())
            )
        }
        0 => format!("{} shown, {} on disk", listing.rows().len(), size_text(listing.bytes)),
        left => format!("{} to go…", counted(left)),
    };
    Font::Small.draw_before(canvas, Point::new(SEARCH.right() - 3, SEARCH.y + 1), &tally, DIM);
    let lens = SEARCH.corner().offset(3, 2);
    canvas.outline(Rect::new(lens.x, lens.y, 5, 5), BRIGHT);
    for corner in [(0, 0), (4, 0), (0, 4)] {
        canvas.plot(lens.offset(corner.0, corner.1), Shade::BLACK);
    }
    canvas.line(lens.offset(4, 4), lens.offset(6, 6), BRIGHT);
    let field =
        Rect { x: SEARCH.x + 13, width: SEARCH.width - 21 - Font::Small.width(&tally), ..SEARCH };
    let canvas = &mut canvas.clipped(field);
    let text = library.search.text();
    let overflow = (Font::Small.width(text) + 3 - field.width).max(0);
    let end = Font::Small.draw(canvas, field.corner().offset(-overflow, 1), text, Shade::WHITE);
    canvas.fill(Rect::new(end.x, end.y + 1, 1, 7), BRIGHT);
    if text.is_empty() {
        Font::Small.draw(canvas, end.offset(3, 0), "Type to search", DIM);
    }
}

fn draw_button(
    canvas: &mut Canvas,
    area: Rect,
    item: &Item<LibraryAction>,
    is_lit: bool,
    listing: &Listing,
) {
    match item.value {
        LibraryAction::OpenKeyboard if is_lit => canvas.outline(area.inset(-1), BRIGHT),
        LibraryAction::OpenKeyboard => {}
        LibraryAction::Sort(column) => {
            let is_sorted = listing.order.column == column;
            let arrow = if listing.order.is_descending { "↓" } else { "↑" };
            let label = format!("{}{}", item.label, if is_sorted { arrow } else { "" });
            if is_lit {
                canvas.fill(area.offset(-1, 0), BRIGHT);
            }
            let ink = match is_sorted {
                _ if is_lit => Shade::BLACK,
                true => BRIGHT,
                false => STEEL.shade(5),
            };
            Font::Small.draw(canvas, area.corner(), &label, ink);
        }
        _ => {
            let is_filter = purpose(item) == "Filter";
            let label =
                Font::Small.shorten(&item.label, area.width - if is_filter { 14 } else { 4 });
            let plain = Item::<()>::new(label.into_owned(), ()).enabled(item.enabled);
            plain.draw_raised(canvas, area, if item.checked { Ramp::Blue } else { STEEL }, is_lit);
            for row in (0..3).filter(|_| is_filter) {
                let line = Rect::new(area.right() - 8 + row, area.y + 4 + row, 5 - 2 * row, 1);
                canvas.fill(line, if is_lit { Shade::BLACK } else { BRIGHT });
            }
        }
    }
}

fn draw_row(canvas: &mut Canvas, listing: &Listing, row: usize) {
    let entry = &listing.entries[listing.rows()[row]];
    let area = row_area(listing, row);
    let is_selected = row == listing.selected_row;
    if is_selected {
        canvas.fill(area, Ramp::Blue.shade(2));
        canvas.bevel(area, Ramp::Blue.shade(4), Ramp::Blue.shade(1));
    }
    let dim = if is_selected { Shade::WHITE } else { DIM };
    let (star, star_ink) =
        if entry.is_favourite() { ("★", BRIGHT) } else { ("☆", STEEL.shade(2)) };
    Font::Small.draw(canvas, area.corner().offset(1, 0), star, star_ink);
    let length = entry.summary().map(|summary| clock_text(summary.ticks)).unwrap_or_default();
    let kind = if entry.is_save() { "Save: " } else { "" };
    let separator = if entry.name.is_empty() { "" } else { "  " };
    let result_ink = if entry.damage().is_some() { WARNING } else { Shade::WHITE };
    let players_ink = if entry.name.is_empty() { Shade::WHITE } else { dim };
    let cells: [&[(&str, Shade)]; 5] = [
        &[(&entry.date.date_text(), dim)],
        &[(entry.title(), Shade::WHITE)],
        &[(kind, dim), (&entry.name, BRIGHT), (separator, dim), (entry.players(), players_ink)],
        &[(entry.result(), result_ink)],
        &[(&length, dim)],
    ];
    for (&column, parts) in Column::VARIANTS.iter().zip(cells) {
        let cell = heading_area(column);
        let mut at = Point::new(cell.x, area.y);
        for &(text, ink) in parts {
            let room = cell.right() - 2 - at.x;
            // A few letters and an ellipsis would say nothing.
            if room >= Font::Small.width(text).min(24) {
                at = Font::Small.draw(canvas, at, &Font::Small.shorten(text, room), ink);
            }
        }
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, listing: &Listing) {
    canvas.fill(SCROLL_BAR, STEEL.shade(1));
    let (height, hidden) = scroll_range(listing);
    let along = listing.in_view().start * (SCROLL_BAR.height - height) as usize / hidden.max(1);
    let thumb = Rect { y: SCROLL_BAR.y + along as i32, height, ..SCROLL_BAR };
    if hidden > 0 {
        canvas.fill(thumb, DIM);
        canvas.bevel(thumb, Shade::WHITE, STEEL.shade(2));
    }
}

fn draw_details(canvas: &mut Canvas, entry: &Entry, library: &LibraryScreen) {
    match library.picture.of(&entry.file.location) {
        Some(Some(picture)) => picture.draw(canvas, PICTURE),
        Some(None) => draw_cassette(canvas),
        None => {}
    }
    let text = DETAILS.inset(3);
    let is_known_by_game = entry.name.is_empty() && entry.summary().is_some();
    let heading = if is_known_by_game { entry.title() } else { entry.label() };
    Font::System.draw(canvas, text.corner(), &Font::System.shorten(heading, text.width), BRIGHT);
    let line = |number: i32| text.corner().offset(0, 2 + 8 * number);
    let rest =
        |number: i32| Rect { y: line(number).y, height: DETAILS.bottom() - line(number).y, ..text };
    let verb = if entry.is_save() { "Saved" } else { "Played" };
    let (date, time) = (entry.date.date_text(), entry.date.time_text());
    let facts = format!("{verb} {date} at {time}.  {}", size_text(entry.file.size));
    Font::Small.draw(canvas, line(1), &facts, DIM);
    if let Some(damage) = entry.damage() {
        let reason = format!("{} is damaged: {damage}", entry.file.location.name());
        Font::Small.draw_wrapped(canvas, rest(2), &reason, WARNING);
    } else if let Some(summary) = entry.summary() {
        let title = if is_known_by_game { String::new() } else { format!("{}: ", summary.title) };
        let game = format!("{title}{}.  {}.", summary.players, summary.result.text);
        Font::Small.draw(canvas, line(2), &Font::Small.shorten(&game, text.width), Shade::WHITE);
        let (note, ink) = match &*summary.note {
            "" if entry.is_guests() => {
                ("Guests' old games are removed, unless they are favourites.", DIM)
            }
            note => (note, Ramp::Teal.shade(5)),
        };
        Font::Small.draw_wrapped(canvas, rest(3), note, ink);
    }
}

/// Stands in for a picture where there is none.
fn draw_cassette(canvas: &mut Canvas) {
    let case = PICTURE.centred(49, 31);
    canvas.fill(case, STEEL.shade(2));
    canvas.bevel(case, DIM, STEEL.shade(1));
    let label = Rect { height: 19, ..case.inset(3) };
    canvas.fill(label, STEEL.shade(5));
    canvas.fill(Rect { y: label.y + 2, height: 2, ..label }, BRIGHT);
    let window = label.centred(31, 9).offset(0, 3);
    canvas.fill(window, Shade::BLACK);
    for x in [window.x + 5, window.right() - 6] {
        let reel = Rect::around(Point::new(x, window.centre().y), 2);
        canvas.fill(Rect { x: reel.x - 1, width: 7, ..reel.inset(1) }, Shade::WHITE);
        canvas.fill(Rect { y: reel.y - 1, height: 7, ..reel.inset(1) }, Shade::WHITE);
        canvas.fill(reel, Shade::WHITE);
        canvas.fill(reel.inset(1), Shade::BLACK);
    }
    canvas.fill(Rect::new(case.x + 10, case.bottom() - 6, case.width - 20, 5), STEEL.shade(1));
}
