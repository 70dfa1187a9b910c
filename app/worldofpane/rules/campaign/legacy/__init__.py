"""What outlasts a campaign: lead, the rose window and the terms."""
