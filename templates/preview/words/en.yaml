close: Close
