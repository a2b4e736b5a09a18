//! A term, planned once.

use super::*;
use banana_core::words::course::WEEKS;

/// Returns the number of each week's list, or a dash for none.
fn red_s_weeks(desk: &mut Browser) -> String {
    let cells = desk.go("/plan").all("tbody tr:not(.holiday) td:last-child");
    let number = |cell: &String| cell.split([' ', ':']).nth(3).unwrap_or("-").to_owned();
    Vec::from_iter(cells.iter().map(number)).join(" ")
}

fn open_red_s(desk: &mut Browser, week: usize) -> &mut Browser {
    let address = desk.go("/plan").attributes("tbody td:last-child a", "href").remove(week);
    desk.go(&address)
}

#[test]
fn the_term_fills_in_around_its_holiday_on_the_days_that_she_chose() {
    let mut desk = planned();
    assert_eq!(desk.all("tbody th"), ["4 Jan", "11 Jan", "18 Jan", "25 Jan", "1 Feb"]);
    assert_eq!(
        (desk.all(".holiday th"), red_s_weeks(&mut desk)),
        (vec!["18 Jan".to_owned()], "1 2 3 4".to_owned())
    );
    desk.press(&["Change the term"])
        .fill("The test is on", "Thursday")
        .press(&["Fill in the term"]);
    desk.on_day(25)
        .shows("Stage 3, week 3")
        .shows("Homework, from Monday 25 Jan")
        .shows("Test, on Thursday 28 Jan");
    desk.on_day(18).shows("Nothing is planned");
}

#[test]
fn a_week_is_swapped_repeated_or_skipped() {
    for (button, weeks) in [
        ("Swap this week", "1 9 3 4"),
        ("Go on from this list", "1 9 10 11"),
        ("Repeat", "1 2 2 3"),
        ("Skip the week", "1 - 2 3"),
        ("Skip the list", "1 3 4 5"),
    ] {
        let mut desk = planned();
        open_red_s(&mut desk, 1).fill("List", "Stage 1, week 9:").press(&[button]);
        assert_eq!(red_s_weeks(&mut desk), weeks);
        assert!(desk.all("tbody td:nth-child(2)")[1].starts_with("Stage 3, week 2"));
    }
}

#[test]
fn changing_a_week_that_has_been_given_out_asks_first() {
    let mut desk = planned();
    desk.go("/").press(&["Give it out"]);
    open_red_s(&mut desk, 0)
        .press(&["Skip the list"])
        .shows("has been given out")
        .press(&["Cancel"]);
    assert_eq!(red_s_weeks(&mut desk), "1 2 3 4");
    open_red_s(&mut desk, 0).press(&["Skip the list", "Take it back"]);
    assert_eq!(red_s_weeks(&mut desk), "2 3 4 5");
}

#[test]
fn her_own_lists_follow_one_another_and_a_correction_reaches_the_weeks_to_come() {
    let mut desk = desk();
    desk.enrol("Ann")
        .open_list(
            "term.txt",
            "Week 2\nowl\nhen\nbee\nWeek 10\nsheap\ncow\npig\nWeek 1\ncat\ndog\nant",
        )
        .press(&["Make the ticked lists"]);
    let class = desk.go("/classes").all("h1").remove(0);
    desk.go("/plan/term").fill(&class, "Week 1").press(&["Fill in the term"]);
    assert_eq!(desk.all("tbody td")[..4], ["Week 1", "Week 2", "Week 10", "No list"]);
    desk.go("/lists").press(&["Week 10", "Edit"]).fill("Word 1", "sheep").press(&["Save"]);
    desk.on_day(18).shows("sheep");
}

#[test]
fn the_next_term_goes_on_where_the_last_one_ends_and_cannot_overlap_it() {
    let mut desk = planned();
    desk.press(&["New term"])
        .fill("First day", "2027-02-01")
        .press(&["Fill in the term"])
        .shows("shares a week");
    desk.fill("First day", "2027-02-15").press(&["Fill in the term"]);
    assert!(desk.all("tbody td:last-child")[0].starts_with("Stage 1, week 5"));
}

#[test]
fn work_is_missing_only_once_it_was_given_out_and_its_day_is_over() {
    let mut desk = planned();
    assert!(!desk.on_day(9).text().contains("Missing"));
    desk.on_day(11)
        .shows("has not been given out")
        .press(&["Homework link"])
        .go("/")
        .press(&["Test code"]);
    let text = desk.on_day(15).text();
    assert!(text.contains("Not yet") && !text.contains("Missing") && !text.contains("Needs you"));
    desk.on_day(16)
        .shows("Missing Sam Reed Sam Ross")
        .shows("No mark has come for the test of 15 Jan");
}

#[test]
fn the_head_s_page_has_each_group_s_trend_and_the_share_of_the_year_s_words() {
    let mut desk = planned();
    for (week, wrong) in [(0, "1 2 3 4 5 6"), (1, "1 2 3 4"), (3, "1 2"), (4, "0")] {
        desk.now = noon_on(date(2027, 1, 8) + jiff::Span::new().weeks(week));
        desk.go("/")
            .press_beside("Blue", "Enter marks")
            .fill("Sam Reed", wrong)
            .press(&["Save the marks"]);
    }
    let rows = desk.press(&["Progress"]).shows("words of stage").all("tbody tr");
    assert!(rows[1].starts_with("Blue 2 70% Rising"), "{rows:?}");
    desk.press(&["Pupils", "Print all"]);
    assert_eq!(desk.all("h1").len(), 4);
    desk.shows("Sam Reed").shows("70%").shows("Words learned");
}

#[test]
fn the_year_s_words_that_a_pupil_has_right_count_as_known() {
    let week = WEEKS.iter().find(|week| week.stage == 3 && week.is_of_key_words()).unwrap();
    let mut desk = desk();
    desk.enrol("Ann\nBen")
        .go("/plan/term")
        .fill("My class", &week.title())
        .press(&["Fill in the term"]);
    desk.on_day(8)
        .press(&["Enter marks"])
        .fill("Ann", "0")
        .fill("Ben", "1 2 3 4 5")
        .press(&["Save the marks"]);
    let text = desk.press(&["Progress"]).text();
    let count: f32 =
        text.split("are the ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(desk.all("tbody tr")[0].ends_with(&format!(" {}%", (750.0 / count).round())), "{text}");
}
