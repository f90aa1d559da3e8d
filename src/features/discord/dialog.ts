import {
  type APIInteractionResponse,
  ComponentType,
  InteractionResponseType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { type CommandOptions, customId } from './interaction.ts';

/** A button that asks for one line of text. A dialog cannot be deferred, so it may read nothing. */
export interface Dialog {
  title: string;
  label: string;
  description: string;
  placeholder?: string;
  longest: number;
  /** It sends this command, with the button's options and the text as `option`. */
  sends: string;
  option: string;
}

export function opened(dialog: Dialog, options: CommandOptions): APIInteractionResponse {
  const { title, label, description, placeholder, longest, sends, option } = dialog;
  return {
    type: InteractionResponseType.Modal,
    data: {
      custom_id: customId(sends, options),
      title,
      components: [
        {
          type: ComponentType.Label,
          label,
          description,
          component: {
            type: ComponentType.TextInput,
            custom_id: option,
            style: TextInputStyle.Short,
            max_length: longest,
            ...(placeholder && { placeholder }),
          },
        },
      ],
    },
  };
}
