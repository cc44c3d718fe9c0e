//! Owl's tools that Owlet leaves out, and what to use instead.

pub(crate) fn reason(tool: &str) -> Option<&'static str> {
    Some(match tool {
        "browser_solve_captcha" | "browser_solve_text_captcha" | "browser_solve_image_captcha" => {
            "Owlet solves no CAPTCHA. Call browser_detect_captcha, and ask a person"
        }
        "browser_get_license_status"
        | "browser_get_license_info"
        | "browser_add_license"
        | "browser_remove_license"
        | "browser_get_hardware_fingerprint" => {
            "Owlet needs no licence. GET /health says whether it is ready"
        }
        "ipc_tests_run"
        | "ipc_tests_status"
        | "ipc_tests_abort"
        | "ipc_tests_list_reports"
        | "ipc_tests_get_report"
        | "ipc_tests_delete_report"
        | "ipc_tests_clean_all" => "these test Owl's own browser. Run `owlet doctor`",
        "browser_get_demographics" | "browser_get_location" | "browser_get_weather" => {
            "Owlet sends nothing to outside services. Ask one with http_request"
        }
        _ => return None,
    })
}
