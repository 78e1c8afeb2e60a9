-- Writes a question in Neovim, set up by the lines in docs/editors.md.

local function set_up()
  local manual = table.concat(vim.fn.readfile(vim.env.SOURCE_DIR .. '/docs/editors.md'), '\n')
  local current, old = manual:match('```lua\n(.-)```.-```lua\n(.-)```')
  assert(loadstring(vim.lsp.config and current or old))()
end

local function finding(rule)
  for _, one in ipairs(vim.diagnostic.get(0)) do
    if (one.code or one.user_data.lsp.code) == rule then return one end
  end
end

local function await(what, condition)
  assert(vim.wait(30000, condition, 10), what .. ': ' .. vim.inspect(vim.diagnostic.get(0)))
end

local function choose_action(title)
  local before = vim.b.changedtick
  vim.ui.select = function(items, options, choose)
    for _, item in ipairs(items) do
      if options.format_item(item):find(title, 1, true) then return choose(item) end
    end
  end
  vim.lsp.buf.code_action()
  await(title, function() return vim.b.changedtick ~= before end)
end

local function ask(method, row, column)
  local params = {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = { line = row, character = column },
  }
  local _, answer = next(vim.lsp.buf_request_sync(0, method, params, 30000))
  return answer.result
end

local function write_a_question()
  set_up()
  vim.cmd('edit ' .. vim.fn.fnameescape('bank/新 question.yaml'))
  vim.bo.fileformat = 'dos'
  vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.fn.readfile('bank/a.yaml'))
  await('a copy', function() return finding('duplicate-question') end)

  local stem = 'stem: Does the 😀 鉄 recieve heat?'
  vim.api.nvim_buf_set_lines(0, 0, 1, true, { stem })
  await('a typo', function() return finding('spelling') and not finding('duplicate-question') end)
  local typo = finding('spelling')
  assert(stem:sub(typo.col + 1, typo.end_col) == 'recieve', vim.inspect(typo))
  vim.api.nvim_win_set_cursor(0, { 1, typo.col })
  choose_action("to 'receive'")
  await('no typo', function() return not finding('spelling') end)

  assert(ask('textDocument/hover', 0, 1).contents.value:find('The question that is asked'))
  vim.api.nvim_buf_set_lines(0, 1, 1, true, { 'domain: me' })
  local edit = ask('textDocument/completion', 1, 10)[1].textEdit
  vim.lsp.util.apply_text_edits({ edit }, vim.api.nvim_get_current_buf(), 'utf-16')
  choose_action('Fix all')
  await('an id', function() return not finding('unpinned-id') end)

  vim.fn.writefile({ 'code: A', 'title: A', 'domains: [{id: gases}]' }, 'bank/blueprint.yaml')
  await('a change on disk', function() return finding('unknown-domain') end)
  vim.cmd('write')
end

local worked, fault = pcall(write_a_question)
if not worked then io.stderr:write(fault) end
vim.cmd(worked and 'qall!' or 'cquit')
