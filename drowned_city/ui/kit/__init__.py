"""The look, as parts to build pages from. Import from the modules named here.

Sizes are given at 100% and follow the zoom. Text is always plain, and wraps or elides. `set_*` never emits a signal.
A tone is neutral, info, accent, good, warning or danger. `name` is what a screen reader says.

kit.theme     apply_theme(app, choice="system", zoom=1.0, reduce_motion=False); colours() -> Palette; px(n);
              font(role); motion_allowed(); changed (signal); Zoomable (mix in; rezoom() is called on a change)
look.palette  DARK, LIGHT: Palette of "#rrggbb" (.tone(t), .tint(t), .class_colour(name)); mix(a, b, share)
kit.fonts     serif(pixels, bold=, italic=); sans(pixels, bold=)
kit.text      label(text, role="body", centred=) -> Label (.setText, .set_role). Roles: title heading subheading
              overline story recap body strong muted small number good warning danger.
              For stock widgets: no_mnemonic(text), plain_tooltip(text), set_tooltip(widget, text)
kit.layouts   row(*items, spacing=8, margins=0), column(...) -> Box (.add(*items, stretch=0)); an item is a widget,
              a layout, STRETCH or None. FlowLayout(*widgets, spacing=8) and CardGrid(*widgets, min_width=280,
              max_columns=4) are layouts (.add(*widgets)). holder(layout) -> QWidget; clear_layout(layout)
kit.tab_order tab_stops(layout) in reading order; set_tab_order(controls). Never call a layout's itemAt().
kit.page      ScrollPage(max_width=1040, spacing=16, margin=28): .body .add(*items) .clear() .reveal(widget);
              finish_layout() before scrolling to what was just added.
              READING_WIDTH is the max_width for story. Build parts first and add them in one call; a cleared
              widget is hidden at once and deleted by the event loop. Update a part rather than rebuild a page.
kit.buttons   button(text, kind="normal", on_click=None, icon=""); kinds: primary normal quiet danger link.
              icon_button(icon, name, on_click); Chip(text, checked=False);
              Segmented({value: text} or [(value, text)], value, name): changed(value) .value() .set_value .buttons
              All that can be pressed, here and below, is a Pressable (a QPushButton): .caption, .on_click(action)
kit.choices   ChoiceCard(title, detail="", badge=, checkable=, locked="why", on_click=);
              CheckRow(text, checked=False, dims=False)
kit.counters  Stepper(value, minimum=0, maximum=99, name): changed(int) .value() .set_value .field .minus .plus.
              It emits at each keystroke: update it with set_value, do not rebuild it under the player's hands.
              Pips(value, goal, name, editable=False): changed(int) .value() .set_value
kit.panels    Card(title="", *side_widgets, stripe="guardian"): .body .title .add(*items) -> the card;
              StoryPanel(text); Receipt(text, tone); Banner(text, tone="info", *buttons): .message;
              EmptyState(title, hint="", *buttons, icon=); Divider(ornament=False); Icon(name, tone, size=20)
kit.dialogs   Dialog(parent, title, width=520): .body .footer .add(*items) .add_button(text, kind, on_click)
              .add_buttons(accept_text) .run() -> bool; show_error(parent, title, text); show_message(the same);
              confirm(parent, title, text, accept, danger=False) -> bool;
              ask_text(parent, title, prompt, text="", accept="") -> str | None
kit.rail      SideRail(): selected(page) .set_current(page) .set_heading(text) .set_icon(page, icon) .current()
              .buttons[page]
              Pages: overview guide log table history achievements rules library
kit.icons     paint_icon(painter, rect, name, colour). Names: the pages, and tick plus minus close more edit undo
              redo back next lock info good warning danger waves dice speaker skip stop expand card_in card_out
              person phone (look/icons.py)
kit.painting  with painting(widget) as painter; draw_box, draw_focus, draw_line_of_text, pen, faded, inset

art.tokens      paint_token(painter, rect, token); TokenView(token=None, size=64): .set_token(token)
                .reveal(token); BagView({token: count}, size=44): token_clicked(token) .set_counts .buttons[token]
art.route_map   Place(id, label, x, y, state="unvisited"|"current"|"visited"|"crossed");
                RouteMap(places, route): place_clicked(id) .set_places(places, route) .buttons[id];
                paint_route_map(painter, rect, palette, places, route)
art.layout_view Cell(text, kind="normal"|"hidden"|"sky"|"start", level=0, marked=False); LayoutView(rows,
                row_labels=(), centred=False): .set_rows(rows)
art.game_map    canvas.MapCanvas(interactive=False): .show_map(view); it fills whatever room it is given
art.charts      LineChart(labels, [Series(name, values, faction="")], stepped=False, name=""):
                .set_data(labels, series);
                ChanceChart({margin: 0..1}, highlight=None): margin_clicked(int) .set_data(chances, highlight)
art.dice        DieView(sides, value, state="kept"|"dropped"|"success", size=56): .set_roll(value, state) .tumble()
art.banner      HeaderBanner(title="", subtitle="", overline="", drowned=True, slim=False):
                .set_text(title, subtitle, overline) .set_roomy(on)
art.app_icon    app_icon() -> QIcon
"""
