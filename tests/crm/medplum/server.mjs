// Medplum's FHIR router and in-memory repository behind a loopback port, which it prints.
// The router leaves HTTP and `next` links to its host, so those two are ours.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import * as core from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { FhirRouter, MemoryRepository } from '@medplum/fhir-router';

core.indexStructureDefinitionBundle(readJson('fhir/r4/profiles-types.json'));
core.indexStructureDefinitionBundle(readJson('fhir/r4/profiles-resources.json'));
core.indexSearchParameterBundle(readJson('fhir/r4/search-parameters.json'));
core.indexSearchParameterBundle(readJson('fhir/r4/search-parameters-medplum.json'));

class ValidatingRepository extends MemoryRepository {
  createResource(resource, ...rest) {
    core.validateResource(resource);
    return super.createResource(resource, ...rest);
  }
}

const router = new FhirRouter();
const repo = new ValidatingRepository();

const server = createServer(async (request, response) => {
  if (request.method === 'DELETE') {
    repo.clear();
    return response.end();
  }
  const url = new URL(request.url, `http://${request.headers.host}`);
  const [outcome, resource] = await router.handleRequest(
    {
      method: request.method,
      url: request.url.slice(1),
      pathname: '',
      params: {},
      query: {},
      headers: request.headers,
      body: request.method === 'POST' ? await json(request) : undefined,
      config: { transactions: process.argv[2] === 'transactions' },
    },
    repo,
  );
  const seen = Number(url.searchParams.get('_offset')) + (resource?.entry?.length ?? 0);
  if (resource?.type === 'searchset' && seen < resource.total) {
    url.searchParams.set('_offset', seen);
    resource.link = [{ relation: 'next', url: url.href }];
  }
  response.writeHead(core.getStatus(outcome), { 'content-type': 'application/fhir+json' });
  response.end(JSON.stringify(resource ?? outcome));
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
