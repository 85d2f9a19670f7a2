package screen

// Reading is the board's message, in words.
type Reading struct {
	// Lines are its texts and the lines of its lists, and Buttons the labels of its buttons.
	Lines, Buttons []string
	// Primary is the label of the button that Enter presses, if any.
	Primary string
	// Routine says that it holds no news.
	Routine bool
}

// Read returns the message and the notices, without any remark.
func (b *Board) Read() (r Reading) {
	message := b.frame.Modes.View().Message()
	notices := b.Notices()
	r.Routine = message.Routine && len(notices) == 0
	message.Add(notices...)
	message.Add(Row(message.Buttons...))
	for _, item := range message.Items {
		if item.text != "" {
			r.Lines = append(r.Lines, item.text)
		}
		for _, choice := range item.choices {
			if item.style == link {
				r.Lines = append(r.Lines, choice.Label)
				continue
			}
			r.Buttons = append(r.Buttons, choice.Label)
			if choice.primary && !message.Aside {
				r.Primary = choice.Label
			}
		}
	}
	return r
}
