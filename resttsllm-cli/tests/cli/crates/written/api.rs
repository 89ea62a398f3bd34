#[resttsllm::suite("openapi.yaml")]
mod by_url {
    use resttsllm::{Api, json};

    #[test]
    fn own_change_is_saved_and_private(api: &Api) {
        let note = api.create("note", "create_note");
        api.request("update_note").body(json!({"title": "Milk"})).send().assert_body(json!({"title": "${request.title}"}));
        let read = api.route("GET", "/notes/{id}").path("id", "${note.id}").send();
        assert_eq!((&read.json()["id"], &read.json()["title"]), (&note.json()["id"], &json!("Milk")));
        api.request("GET /notes/{id}").user("other").send().assert_status("4XX").assert_conforms();
    }

    #[test]
    fn own_loop_makes_many(api: &Api) -> Result<(), std::num::ParseIntError> {
        for number in 0.."70".parse()? {
            api.create(&format!("note_{number}"), "create_note");
        }
        api.request("delete_note").send().assert_status(204);
        Ok(())
    }

    #[test]
    #[should_panic(expected = "needs a disposable target")]
    fn own_write_to_a_foreign_thing_is_refused(api: &Api) {
        api.request("delete_note").path("id", 0).send();
    }

    #[test]
    #[should_panic(expected = "needs a disposable target")]
    fn own_write_to_a_listed_thing_is_refused(api: &Api) {
        api.request("list_notes").named("all").send();
        api.request("delete_note").path("id", "${all.0.id}").send();
    }

    #[test]
    #[should_panic(expected = "needs a disposable target")]
    fn own_write_to_what_a_refusal_names_is_refused(api: &Api) {
        api.request("create_note").body(json!({"id": 0})).named("refused").send().assert_status(400);
        api.request("delete_note").path("id", "${refused.id}").send();
    }

    #[test]
    #[should_panic(expected = "the name `note` is taken")]
    fn own_name_stands_for_one_exchange(api: &Api) {
        api.create("note", "create_note");
        api.request("list_notes").named("note").send();
    }

    #[test]
    #[should_panic(expected = "did you mean `create_note`?")]
    fn own_typo_gets_a_suggestion(api: &Api) {
        api.create("note", "create_notes");
    }

    #[test]
    #[should_panic(expected = "expected 200, got 201")]
    fn own_panic_leaves_nothing_behind(api: &Api) {
        api.request("create_note").send().assert_status(200);
    }
}

#[resttsllm::suite("openapi.yaml", disposable)]
mod by_app {
    fn app() -> axum::Router {
        written::app()
    }

    #[test]
    fn own_write_to_a_guessed_id_is_allowed(api: &resttsllm::Api) {
        api.request("delete_note").path("id", 0).send().assert_status(404);
    }
}

#[resttsllm::suite("openapi.yaml")]
mod forwarded {
    #[tokio::test]
    async fn app() -> axum::Router {
        written::app()
    }

    #[test]
    fn own_app_is_fresh(api: &resttsllm::Api) {
        assert_eq!(api.create("note", "create_note").json()["id"], 1);
    }

    #[test]
    #[should_panic(expected = "expected 200, got 201")]
    fn own_panic_keeps_its_message(api: &resttsllm::Api) {
        api.create("note", "create_note").assert_status(200);
    }
}
