import { ClipboardPaste, ScanSearch } from "lucide-react";
import { type ClipboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../components/button";
import { Form, TextArea } from "../../components/field";

interface PasteFormProps {
  initialText: string;
  onCheck: (input: string | File[]) => void;
}

export function PasteForm({ initialText, onCheck }: PasteFormProps): ReactNode {
  const [text, setText] = useState(initialText);
  const [problem, setProblem] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  // Over plain HTTP a page may not read the clipboard, so the box is made ready for the user's own Paste.
  const canReadClipboard = navigator.clipboard?.readText !== undefined;
  useEffect(() => {
    if (initialText || (canReadClipboard && matchMedia("(pointer: coarse)").matches)) return;
    // After the shell, which moves the focus to each new screen.
    const frame = requestAnimationFrame(() => box.current?.focus());
    return () => cancelAnimationFrame(frame);
  }, [initialText, canReadClipboard]);

  function check(value: string, ifEmpty: string): void {
    const isEmpty = value.trim() === "";
    setProblem(isEmpty ? ifEmpty : undefined);
    if (isEmpty) box.current?.focus();
    else {
      setText(value);
      onCheck(value);
    }
  }

  const checkClipboard = (): Promise<void> =>
    navigator.clipboard.readText().then(
      (copied) => check(copied, "No text has been copied. Copy the message or the link first."),
      () => check("", "The browser did not let this page read the clipboard. Paste into the box instead."),
    );

  function checkPasted(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    event.preventDefault();
    if (pasted === "" && files.length > 0) onCheck(files);
    else check(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), "No text has been copied.");
  }

  const isEmpty = text.trim() === "";
  return (
    <Form className="gap-3" onSubmit={() => check(text, "Paste a message or a link first.")}>
      <TextArea
        ref={box}
        label="Message or link"
        placeholder="Paste an email, a text message or a link"
        rows={4}
        autoCapitalize="none"
        // A browser's spelling service may send the text away.
        spellCheck={false}
        value={text}
        error={problem}
        onChange={(event) => setText(event.target.value)}
        onPaste={checkPasted}
      />
      <div className="flex gap-2 max-sm:*:flex-1 sm:justify-end">
        {canReadClipboard && (
          <Button
            variant={isEmpty ? "primary" : "secondary"}
            icon={ClipboardPaste}
            className="whitespace-nowrap"
            onClick={() => void checkClipboard()}
          >
            Paste and Check
          </Button>
        )}
        {!(isEmpty && canReadClipboard) && (
          <Button type="submit" variant="primary" icon={ScanSearch}>
            Check
          </Button>
        )}
      </div>
    </Form>
  );
}
